import Graph from 'graphology'
import forceAtlas2 from 'graphology-layout-forceatlas2'
import type { DrawnEdge } from '../../../../src-main/subjects/graph/drawing'
import { gravityFor, REPULSION, type Point } from './placement'

export interface LayoutRequest {
  nodes: (Point & { fixed: boolean })[]
  edges: DrawnEdge[]
}

export interface LayoutProgress {
  /** x and y of each node in turn. */
  coordinates: Float32Array
  /** From 0 to 1. */
  done: number
}

/** Windows and labels are both wide. */
const STRETCH = 1.3
const ROUNDS = 10
const REPORT_EVERY_MS = 300
/** A mention in the text pulls less than a field, so that a practice and its options stay together. */
const LINK_WEIGHT = 0.25

addEventListener('message', ({ data: { nodes, edges } }: MessageEvent<LayoutRequest>) => {
  const graph = new Graph<Point>({ multi: true })
  for (const [index, node] of nodes.entries()) graph.addNode(index, { ...node, x: node.x / STRETCH })
  for (const [from, to, relation] of edges) {
    graph.addEdge(from, to, { weight: relation === 'links_to' ? LINK_WEIGHT : 1 })
  }
  const large = nodes.length > 600
  const fewMove = nodes.filter(({ fixed }) => !fixed).length < 20
  const iterations = large ? (fewMove ? 4 : 25) : 80
  const settings = {
    scalingRatio: REPULSION,
    gravity: gravityFor(nodes.length),
    strongGravityMode: true,
    barnesHutOptimize: large,
    barnesHutTheta: 1.2,
  }
  let reportedAt = performance.now()
  for (let round = 1; round <= ROUNDS; round++) {
    // Bold steps untangle; the last, small ones take out the jitter.
    forceAtlas2.assign(graph, { iterations, settings: { ...settings, slowDown: round < ROUNDS - 1 ? 1 : 6 } })
    if (round < ROUNDS && performance.now() - reportedAt < REPORT_EVERY_MS) continue
    const coordinates = new Float32Array(graph.mapNodes((_key, { x, y }) => [x * STRETCH, y]).flat())
    postMessage({ coordinates, done: round / ROUNDS } satisfies LayoutProgress)
    reportedAt = performance.now()
  }
})
