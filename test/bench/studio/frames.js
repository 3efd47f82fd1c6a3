/* global window, PointerEvent */
import { join } from 'node:path'
import { build } from 'vite'
import { interleave } from '../measure.js'
import { timeRatio } from '../report.js'
import { startEmptyWindow, startStudio, withApp } from './app.js'
import { find, isOverviewFilled, nextFrame, painted, showView, until } from './in-page.js'
import { cpuMs } from './usage.js'

/** The studio's own, without which a machine with no GPU has no WebGL 2. */
const WEBGL = ['--enable-unsafe-swiftshader', '--ignore-gpu-blocklist']

async function bareSigmaScript() {
  const lib = { entry: join(import.meta.dirname, 'bare-sigma.js'), formats: ['iife'], name: 'bare' }
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } })
  return output[0].code
}

/** Opens the graph, and reads back where each node is, in an open group or not. */
async function settledGraph() {
  await until(isOverviewFilled)
  showView('Graph')
  await until(() => find('main .graph-canvas[aria-busy=false]'))
  await painted()
  const { activeId } = (await window.pk.listProjects()).value
  const answer = await window.pk.call({ projectId: activeId, name: 'drawing', input: { layers: ['decision'] } })
  const { nodes, edges } = JSON.parse(answer.value)
  const host = find('main .graph-canvas')
  const points = nodes.map(({ id }) => host.locate(id))
  return { id: nodes[0].id, points, edges, width: host.clientWidth, height: host.clientHeight }
}

/** Drags the picture by its corner, a step in each frame. */
async function pan({ id, frames, step }) {
  await painted()
  const host = find('.graph-canvas')
  const { left, top } = host.getBoundingClientRect()
  const target = window.document.elementFromPoint(left + 20, top + 100)
  const send = (type, moved) => {
    const at = { clientX: left + 20, clientY: top + 100 + moved * step }
    target.dispatchEvent(
      new PointerEvent(type, { ...at, bubbles: true, buttons: 1, pointerType: 'mouse', isPrimary: true }),
    )
  }
  const before = host.locate(id)
  send('pointerdown', 0)
  let started
  // The first frames only fill the GPU's queue, and so come too fast.
  for (let frame = -4; frame < frames; frame++) {
    if (frame === 0) started = performance.now()
    send('pointermove', frame + 5)
    await nextFrame()
  }
  const ms = (performance.now() - started) / frames
  if (host.locate(id).y === before.y) throw new Error('The drag did not move the graph.')
  // A pause before letting go, or the picture would glide on.
  await new Promise((resolve) => setTimeout(resolve, 500))
  send('pointerup', frames + 4)
  await painted()
  return { ms }
}

export async function frameRows({ scratch, root }) {
  const script = await bareSigmaScript()
  return withApp(startStudio(join(scratch, 'frames'), [root]), async (studio) => {
    const graph = await studio.inPage(settledGraph)
    return withApp(startEmptyWindow(join(scratch, 'sigma'), WEBGL), async (bare) => {
      // Apart, because a covered window draws no frames.
      await bare.inMain(({ window }) => window.setPosition(0, 0))
      await bare.runScript(script)
      await bare.inPage((drawn) => window.drawBare(drawn), graph)
      const panIn = (app) => async (round) => {
        const before = cpuMs(app)
        const { ms } = await app.inPage(pan, { id: graph.id, frames: 8, step: round % 2 ? -2 : 2 })
        return { ms, cpu: cpuMs(app) - before }
      }
      const { ours, sigma } = await interleave({ ours: panIn(studio), sigma: panIn(bare) }, { rounds: 3, warmUps: 1 })
      const size = `${graph.points.length.toLocaleString('en')} nodes, ${graph.edges.length.toLocaleString('en')} edges`
      return [timeRatio(`Graph frame, ${size}`, ours, 'bare sigma', sigma, 1.25)]
    })
  })
}
