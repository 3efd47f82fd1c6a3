import type { DiagramRequest, Drawing } from './diagram-worker'

const PATIENCE_MS = 20_000
const REMEMBERED = 100

const drawings = new Map<string, Promise<Drawing>>()
let worker: Worker | undefined
let queue: Promise<unknown> = Promise.resolve()

/** In a worker, so that no diagram can stall typing, and one that never ends can be stopped. */
function askWorker(request: DiagramRequest): Promise<Drawing> {
  const drawer = (worker ??= new Worker(new URL('./diagram-worker.ts', import.meta.url), { type: 'module' }))
  return new Promise((resolve) => {
    const timer = setTimeout(() => giveUp('slowDiagram'), PATIENCE_MS)
    function giveUp(failure: 'slowDiagram' | 'noDrawer'): void {
      clearTimeout(timer)
      drawer.terminate()
      worker = undefined
      resolve({ failure })
    }
    drawer.onerror = () => giveUp('noDrawer')
    drawer.onmessage = ({ data }: MessageEvent<Drawing>) => {
      clearTimeout(timer)
      resolve(data)
    }
    drawer.postMessage(request)
  })
}

/** Never rejects. The editor asks again whenever the cursor leaves a diagram, so recent drawings are kept. */
export function drawDiagram(request: DiagramRequest): Promise<Drawing> {
  const key = JSON.stringify(request)
  let drawing = drawings.get(key)
  if (!drawing) {
    queue = drawing = queue.then(async () => {
      const drawn = await askWorker(request)
      if ('failure' in drawn && drawn.failure === 'noDrawer') drawings.delete(key)
      return drawn
    })
    drawings.set(key, drawing)
    if (drawings.size > REMEMBERED) drawings.delete(drawings.keys().next().value ?? '')
  }
  return drawing
}
