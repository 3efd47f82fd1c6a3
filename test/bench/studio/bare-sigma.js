/* global document, window */
// Sigma with nothing of the studio's: round nodes, plain lines and no labels.
import Graph from 'graphology'
import Sigma from 'sigma'

window.drawBare = ({ points, edges, width, height }) => {
  const graph = new Graph({ multi: true })
  for (const [place, { x, y }] of points.entries()) graph.addNode(place, { x, y: -y, size: 1.5, color: '#4f55c9' })
  for (const [from, to] of edges) graph.addEdge(from, to, { size: 0.4, color: '#dddddd' })
  const host = document.body.appendChild(document.createElement('div'))
  host.className = 'graph-canvas'
  Object.assign(host.style, { width: `${width}px`, height: `${height}px` })
  const settings = { itemSizesReference: 'screen', renderLabels: false, minEdgeThickness: 0.6, stagePadding: 36 }
  const sigma = new Sigma(graph, host, { settings })
  host.locate = () => sigma.graphToViewport({ x: 0, y: 0 })
}
