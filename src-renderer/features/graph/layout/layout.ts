import type { Drawing } from '../../../../src-main/subjects/graph/drawing'
import type { LayoutProgress, LayoutRequest } from './layout-worker'
// Inline, so that a page opened from disk can start it.
import LayoutWorker from './layout-worker?worker&inline'
import { pinnedAt, placeNewNodes, type Placement, type Point } from './placement'

/** Settles new nodes in a worker. A node that has settled moves again only on `rearrange` or by hand. */
export class Layout {
  private readonly unsettled = new Set<string>()
  private worker: Worker | undefined
  private drawing: Drawing | undefined

  /** `onProgress` gets a share from 0 to 1 after `placement` has changed. */
  constructor(
    readonly placement: Placement,
    private readonly onProgress: (done: number) => void,
  ) {}

  get running(): boolean {
    return this.worker !== undefined
  }

  /** Whether there is no picture yet that the user could know. */
  get fresh(): boolean {
    const moves = (id: string): boolean => this.unsettled.has(id) || this.placement.get(id)?.pinned === true
    return this.unsettled.size > 0 && (this.drawing?.nodes.every(({ id }) => moves(id)) ?? false)
  }

  /** Places the new nodes at once and starts settling them. Also resumes after `pause`. */
  arrange(drawing: Drawing): void {
    this.pause()
    this.drawing = drawing
    for (const id of placeNewNodes(drawing, this.placement)) this.unsettled.add(id)
    if (!drawing.nodes.some(({ id }) => this.unsettled.has(id))) return

    const nodes = drawing.nodes.map(({ id }) => ({
      x: 0,
      y: 0,
      ...this.placement.get(id),
      fixed: !this.unsettled.has(id),
    }))
    this.worker = new LayoutWorker()
    this.worker.onmessage = ({ data: { coordinates, done } }: MessageEvent<LayoutProgress>): void => {
      for (const [index, { id }] of drawing.nodes.entries()) {
        const [x = NaN, y = NaN] = coordinates.subarray(2 * index, 2 * index + 2)
        if (this.unsettled.has(id) && Number.isFinite(x + y)) this.placement.set(id, { x, y })
      }
      if (done === 1) this.finish()
      else this.onProgress(done)
    }
    this.worker.onerror = (): void => this.finish()
    this.worker.postMessage({ nodes, edges: drawing.edges } satisfies LayoutRequest)
  }

  pin(id: string, at: Point, pinned = true): void {
    this.unsettled.delete(id)
    this.placement.set(id, pinnedAt(at, pinned))
  }

  pause(): void {
    this.worker?.terminate()
    this.worker = undefined
  }

  /** Accepts the nodes where they are. */
  finish(): void {
    this.pause()
    this.unsettled.clear()
    this.onProgress(1)
  }
}
