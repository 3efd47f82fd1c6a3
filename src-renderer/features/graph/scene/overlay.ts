import type { DrawnEdge, DrawnNode } from '../../../../src-main/subjects/graph/drawing'
import { SHAPE_PATHS, typeStyle } from '../../../ui/node-types'
import type { Point } from '../layout/placement'
import { t } from '../messages'
import { FORMS, Labels, NARROW_FORMS } from './labels'
import { colourOf, type Palette } from './palette'

/** A node as it stands on the screen. */
export interface Spot extends Point {
  node: DrawnNode
  radius: number
  pinned: boolean
  hasProblems: boolean
}

export interface Frame {
  width: number
  height: number
  palette: Palette
  spots: Spot[]
  /** Places in `spots`, the most important first. */
  ranking: number[]
  selected?: Spot
  /** The node whose neighbours stand out, with its edges. */
  focus?: { spot: Spot; edges: DrawnEdge[] }
}

const BASE_RADIUS: Partial<Record<DrawnNode['type'], number>> = {
  project_profile: 12,
  source: 11,
  practice: 8.5,
  folder: 8,
  file: 5.5,
}
const TURN = 2 * Math.PI
/** Below this radius a mark would hide its node. */
const SMALLEST_MARKED = 3.5
const MAX_NAMED_EDGES = 14
const LABEL_ATTEMPTS = 400
const PIXELS_PER_LABEL = 5000
const outlines = new Map(Object.entries(SHAPE_PATHS).map(([shape, path]) => [shape, new Path2D(path)]))

export function radiusOf({ type, use = 0 }: DrawnNode): number {
  return (BASE_RADIUS[type] ?? 6.5) + Math.min(6, 1.3 * Math.log2(1 + use))
}

/**
 * Draws marks, labels and the focus over sigma's picture.
 *
 * Sigma's own labels turn to wrong characters after a few hundred distinct Chinese ones. Dimming here, with a veil,
 * also means that a hover costs the node's neighbours and not the whole graph.
 */
export function paintOverlay(context: CanvasRenderingContext2D, frame: Frame): void {
  const { width, height, palette, spots, focus, selected } = frame
  const onScreen = ({ x, y }: Spot): boolean => x > -20 && y > -20 && x < width + 20 && y < height + 20
  let shown = frame.ranking.flatMap((place) => spots[place] ?? []).filter(onScreen)
  context.clearRect(0, 0, width, height)
  context.lineJoin = 'round'
  context.textBaseline = 'middle'

  if (focus) {
    const near = new Set([focus.spot, ...focus.edges.flatMap(([from, to]) => [spots[from], spots[to]])])
    shown = shown.filter((spot) => near.has(spot))
    context.globalAlpha = 0.8
    context.fillStyle = palette('--surface')
    context.fillRect(0, 0, width, height)
    paintEdges(context, frame, focus.edges)
    for (const spot of shown) paintNode(context, spot, palette)
  }
  for (const spot of shown) paintMarks(context, spot, palette)
  if (selected) ring(context, selected, selected.radius + 6, palette('--accent'), 2)
  paintLabels(context, frame, shown)
}

function paintEdges(context: CanvasRenderingContext2D, { spots, palette }: Frame, edges: DrawnEdge[]): void {
  const few = edges.length < 100
  context.globalAlpha = few ? 0.8 : 0.15
  context.strokeStyle = context.fillStyle = palette('--accent')
  context.lineWidth = few ? 1.25 : 1
  for (const [source, target] of edges) {
    const [from, to] = [spots[source], spots[target]]
    if (!from || !to) continue
    const share = 1 - (to.radius + 4) / (Math.hypot(to.x - from.x, to.y - from.y) || 1)
    paintArrow(context, from, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, few)
  }
  context.globalAlpha = 1
}

export function paintArrow(context: CanvasRenderingContext2D, from: Point, to: Point, hasHead: boolean): void {
  context.beginPath()
  context.moveTo(from.x, from.y)
  context.lineTo(to.x, to.y)
  context.stroke()
  if (!hasHead) return
  const angle = Math.atan2(to.y - from.y, to.x - from.x)
  context.beginPath()
  context.moveTo(to.x, to.y)
  for (const turn of [0.4, -0.4]) context.lineTo(to.x - 8 * Math.cos(angle + turn), to.y - 8 * Math.sin(angle + turn))
  context.fill()
}

export function paintNode(context: CanvasRenderingContext2D, { node, x, y, radius }: Spot, palette: Palette): void {
  const outline = outlines.get(typeStyle(node.type).shape)
  if (!outline) return
  const scale = Math.max(radius, 3) / 6
  context.save()
  context.transform(scale, 0, 0, scale, x - 8 * scale, y - 8 * scale)
  context.strokeStyle = colourOf(node, palette)
  context.fillStyle = node.incubating ? palette('--surface') : context.strokeStyle
  context.lineWidth = 1.4
  context.fill(outline)
  context.stroke(outline)
  context.restore()
}

export function ring(
  context: CanvasRenderingContext2D,
  at: Point,
  radius: number,
  colour: string,
  width: number,
): void {
  context.beginPath()
  context.arc(at.x, at.y, radius, 0, TURN)
  context.strokeStyle = colour
  context.lineWidth = width
  context.stroke()
}

export function paintMarks(context: CanvasRenderingContext2D, spot: Spot, palette: Palette): void {
  const { node, x, y, radius } = spot
  if (spot.pinned) {
    const head = { x: x - radius - 2, y: y - radius - 2 }
    ring(context, head, 1.25, palette('--text'), 2.5)
    context.lineWidth = 1.25
    context.beginPath()
    context.moveTo(head.x, head.y)
    context.lineTo(x - radius / 2, y - radius / 2)
    context.stroke()
  }
  if (radius < SMALLEST_MARKED) return
  if (node.recommended) ring(context, spot, radius + 2, colourOf(node, palette), 1.25)
  if (node.drifted) {
    context.setLineDash([3, 3])
    ring(context, spot, radius + 4.5, palette('--warning'), 1.5)
    context.setLineDash([])
  }
  if (spot.hasProblems) {
    const badge = { x: x + radius * 0.7 + 3, y: y - radius * 0.7 - 3 }
    ring(context, badge, 5, palette('--surface'), 1.5)
    context.fillStyle = palette('--danger')
    context.fill()
    context.fillStyle = palette('--surface')
    context.fillRect(badge.x - 0.75, badge.y - 3, 1.5, 3.75)
    context.fillRect(badge.x - 0.75, badge.y + 1.6, 1.5, 1.4)
  }
}

function paintLabels(context: CanvasRenderingContext2D, frame: Frame, shown: Spot[]): void {
  const { width, height, palette, spots, focus, selected } = frame
  const labels = new Labels(context, width, height)
  // In a crowd there is no free room at all, so labels may cover nodes, and are fewer.
  const crowded = shown.length > (width * height) / 1200
  for (const { x, y, radius } of crowded ? [] : shown) {
    labels.reserve({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius })
  }
  const font = palette('--font')
  const forms = width < 400 || crowded ? NARROW_FORMS : FORMS
  context.strokeStyle = palette('--surface')
  context.lineWidth = 3.5

  const foremost = new Set([focus?.spot, selected].filter((spot) => spot && shown.includes(spot)))
  context.font = `600 12px ${font}`
  context.fillStyle = palette('--text')
  // The card names the selection, so that title need never cover a neighbour.
  for (const spot of foremost) {
    if (spot) labels.write(spot.node.title, spot, spot.radius + 9, FORMS, spot !== selected)
  }

  context.font = `${width < 400 ? 11 : 12}px ${font}`
  let room = (width * height) / PIXELS_PER_LABEL / (crowded ? 4 : 1)
  for (const spot of shown.slice(0, LABEL_ATTEMPTS)) {
    if (room <= 0) break
    if (foremost.has(spot)) continue
    const leads = focus ?? (crowded || ['practice', 'project_profile', 'source', 'section'].includes(spot.node.type))
    context.fillStyle = palette(leads && !spot.node.retired ? '--text' : '--text-muted')
    if (
      labels.write(
        spot.node.title,
        spot,
        spot.radius + 4.5,
        spot.node.type === 'passage' && !focus ? NARROW_FORMS : forms,
      )
    )
      room--
  }

  if (!focus || focus.edges.length > MAX_NAMED_EDGES) return
  const reach = focus.spot.radius + 8
  labels.reserve({ x: focus.spot.x - reach, y: focus.spot.y - reach, width: 2 * reach, height: 2 * reach })
  context.font = `11px ${font}`
  context.fillStyle = palette('--accent')
  for (const [source, target, relation] of focus.edges) {
    const [from, to] = [spots[source], spots[target]]
    if (from && to) labels.write(t(relation), { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 0, [[140, 1]])
  }
}
