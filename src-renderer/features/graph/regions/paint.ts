import { formatNumber } from '../../../ui/i18n'
import type { Point } from '../layout/placement'
import { t } from '../messages'
import { FORMS, Labels, LINE, type Form } from '../scene/labels'
import { paintArrow, paintMarks, paintNode, ring, type Spot } from '../scene/overlay'
import type { Palette } from '../scene/palette'
import { holds, type Circle } from '../scene/viewport'
import type { Link } from './links'

/** A node or a group as it stands on the screen. */
export interface Figure extends Spot {
  place: number
  state: 'node' | 'closed' | 'open'
  /** The radius of its seat, which for a node is the room around it. */
  room: number
  onScreen: boolean
  label: string
  colour: string
  /** How many nodes a group holds. */
  size: number
  /** A hint of what a closed group holds. */
  inner: (Circle & { colour: string })[]
}

export interface RegionFrame {
  width: number
  height: number
  palette: Palette
  /** By place. A group comes before its members. */
  figures: Map<number, Figure>
  /** The strongest first. */
  links: Link[]
  selected?: Figure
  focus?: { figure: Figure; links: Link[] }
}

const MAX_GROUP_LINKS = 20
const MAX_NAMED_LINKS = 10
/** A smaller group has its label beside it, if there is room. */
const HOLDS_LABEL = 34
const HOLDS_COUNT = 46
const SMALLEST_LABELLED = 20
const DIMMED = 0.4

export function paintRegions(context: CanvasRenderingContext2D, frame: RegionFrame): void {
  const { width, height, palette, figures, selected, focus } = frame
  const seen = [...figures.values()].filter(({ onScreen }) => onScreen)
  const near = new Set(focus && [focus.figure.place, ...focus.links.flatMap(({ from, to }) => [from, to])])
  // A group is large and the pointer is mostly over one, so only a node dims the rest.
  const strength = ({ place, state }: Figure): number =>
    focus?.figure.state === 'node' && focus.links.length > 0 && state !== 'open' && !near.has(place) ? DIMMED : 1
  context.clearRect(0, 0, width, height)
  context.lineJoin = 'round'
  context.textBaseline = 'middle'

  for (const figure of seen) if (figure.state === 'open') paintGroup(context, figure, palette, 1)
  paintLinks(context, frame)
  for (const figure of seen) if (figure.state === 'closed') paintGroup(context, figure, palette, strength(figure))
  context.strokeStyle = context.fillStyle = palette('--accent')
  context.globalAlpha = focus?.figure.state === 'node' ? 0.8 : 0.45
  for (const link of focus?.figure.state === 'open' ? [] : (focus?.links ?? [])) {
    const ends = endsOf(link, figures)
    context.lineWidth = thicknessOf(link)
    if (ends) paintArrow(context, ...ends, link.count === 1)
  }
  for (const figure of seen) {
    if (figure.state !== 'node') continue
    context.globalAlpha = strength(figure)
    paintNode(context, figure, palette)
    paintMarks(context, figure, palette)
  }
  context.globalAlpha = 1
  for (const figure of seen) {
    const isLit =
      figure === focus?.figure || (near.has(figure.place) && figure.state !== 'node' && focus?.figure.state !== 'open')
    if (isLit) ring(context, figure, figure.radius + (figure.state === 'node' ? 5 : 0), palette('--accent'), 1.25)
  }
  if (selected) ring(context, selected, selected.radius + (selected.state === 'node' ? 6 : 0), palette('--accent'), 2)
  paintLabels(
    context,
    frame,
    seen.toSorted((a, b) => Number(near.has(b.place)) - Number(near.has(a.place))),
    strength,
  )
}

function disc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number, colour: string, alpha: number): void {
  context.globalAlpha = alpha
  context.fillStyle = colour
  context.beginPath()
  context.arc(x, y, radius, 0, 2 * Math.PI)
  context.fill()
}

function paintGroup(context: CanvasRenderingContext2D, figure: Figure, palette: Palette, strength: number): void {
  const { radius, colour, state } = figure
  if (state === 'closed') disc(context, figure, radius, palette('--surface'), 1)
  disc(context, figure, radius, colour, strength * (state === 'closed' ? 0.1 : 0.035))
  for (const member of figure.inner) disc(context, member, member.r, member.colour, strength * 0.14)
  context.globalAlpha = strength * (state === 'closed' ? 0.7 : 0.35)
  ring(context, figure, radius, colour, 1)
  context.globalAlpha = 1
  if (state === 'closed' && figure.hasProblems) paintMarks(context, figure, palette)
}

const thicknessOf = ({ count }: Link): number => Math.min(3, 1 + Math.log2(count) / 3)

/** From rim to rim. Undefined where the two touch. */
function endsOf(link: Link, figures: Map<number, Figure>): [Point, Point] | undefined {
  const [from, to] = [figures.get(link.from), figures.get(link.to)]
  if (!from || !to) return undefined
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const along = (distance: number): Point => ({
    x: from.x + ((to.x - from.x) * distance) / length,
    y: from.y + ((to.y - from.y) * distance) / length,
  })
  const end = length - to.radius - (to.state === 'node' ? 4 : 0)
  return end > from.radius ? [along(from.radius), along(end)] : undefined
}

/** Of the links to groups only the strongest are drawn, or every region would be tied to every other. */
function paintLinks(context: CanvasRenderingContext2D, frame: RegionFrame): void {
  const { links, figures, palette, focus } = frame
  let room = MAX_GROUP_LINKS
  context.strokeStyle = context.fillStyle = palette('--text-muted')
  for (const link of links) {
    const [from, to] = [figures.get(link.from), figures.get(link.to)]
    if (!from || !to || ![from, to].every((end) => holds({ ...frame, x: 0, y: 0 }, end))) continue
    const joinsNodes = from.state === 'node' && to.state === 'node'
    const ends = joinsNodes || room-- > 0 ? endsOf(link, figures) : undefined
    const isFaint = !joinsNodes || link.relation === 'links_to' || focus?.figure.state === 'node'
    context.globalAlpha = isFaint ? 0.25 : 0.5
    context.lineWidth = joinsNodes ? 1 : thicknessOf(link)
    if (ends) paintArrow(context, ...ends, joinsNodes && from.room > 24)
  }
  context.globalAlpha = 1
}

function paintLabels(
  context: CanvasRenderingContext2D,
  { width, height, palette, figures, focus, selected }: RegionFrame,
  seen: Figure[],
  strength: (figure: Figure) => number,
): void {
  const labels = new Labels(context, width, height)
  const pen = (weight: number, size: number, token: `--${string}`, alpha = 1): void => {
    context.font = `${weight} ${size}px ${palette('--font')}`
    context.fillStyle = palette(token)
    context.globalAlpha = alpha
  }
  const reserve = ({ x, y }: Point, half: number): void =>
    labels.reserve({ x: x - half, y: y - half, width: 2 * half, height: 2 * half })
  const holdsLabel = ({ state, radius }: Figure): boolean => state === 'closed' && radius >= HOLDS_LABEL
  context.strokeStyle = palette('--surface')
  for (const figure of seen) if (figure.state === 'node') reserve(figure, figure.radius)

  context.lineWidth = 2
  const unnamed = new Set(seen.filter(({ state }) => state !== 'open'))
  for (const figure of seen.filter(holdsLabel)) {
    const { x, y, radius, label, size } = figure
    const isCounted = size > 0 && radius >= HOLDS_COUNT
    pen(isCounted ? 600 : 500, radius > 60 ? 13 : 12, '--text', strength(figure))
    // In steps, so that zooming seldom wraps a title anew.
    const across = Math.min(220, 10 * Math.floor(radius / 5.4))
    const forms: Form[] = [
      [across, radius > 40 ? 4 : 3],
      [across + 20, 3],
      [across + 40, 2],
    ]
    const box = labels.write(label, { x, y: isCounted ? y - LINE / 2 : y }, 0, forms)
    if (!box) continue
    unnamed.delete(figure)
    pen(400, 12, '--text-muted', strength(figure))
    if (isCounted) labels.write(formatNumber(size), { x, y: box.y + box.height + LINE - 2 }, 0, [[80, 1]])
  }

  context.lineWidth = 3.5
  pen(600, 13, '--text')
  for (const { x, y, radius, label } of seen.filter(({ state }) => state === 'open')) {
    const forms: Form[] = [[Math.max(160, Math.min(400, 40 * Math.round(radius / 24))), 1]]
    for (const rim of [y - radius, y + radius]) if (labels.write(label, { x, y: rim }, 0, forms)) break
  }
  for (const figure of seen) if (figure.state === 'closed') reserve(figure, 0.8 * figure.radius)

  for (const figure of new Set([focus?.figure, selected])) {
    pen(600, 12, '--text')
    if (figure && unnamed.delete(figure)) labels.write(figure.label, figure, figure.radius + 9, FORMS, true)
  }
  for (const state of ['closed', 'node']) {
    for (const figure of unnamed) {
      if (figure.state !== state) continue
      const { node, label, radius, room } = figure
      const leads = state === 'closed' || node.type === 'practice'
      pen(leads ? 600 : 400, 12, node.retired || node.unoffered ? '--text-muted' : '--text', strength(figure))
      // As wide as its seat, so that it leaves its neighbours theirs.
      const seat = 20 * Math.round(room / 10)
      const forms: Form[] =
        state === 'node' && seat >= 80
          ? [
              [Math.min(seat, 220), Math.min(6, Math.floor(seat / 30))],
              [seat - 20, 1],
            ]
          : FORMS
      if (labels.write(label, figure, radius + 4.5, forms) || state === 'node' || radius < SMALLEST_LABELLED) continue
      if (!holds({ x: radius, y: radius, width: width - 2 * radius, height: height - 2 * radius }, figure)) continue
      pen(500, 11, '--text', strength(figure))
      labels.write(label, figure, 0, [[10 * Math.floor(radius / 5), radius > 28 ? 3 : 2]], true)
    }
  }

  pen(400, 11, '--accent')
  if (focus?.figure.state !== 'node' || focus.links.length > MAX_NAMED_LINKS) return
  for (const link of focus.links) {
    const [from, to] = endsOf(link, figures) ?? []
    if (from && to) labels.write(t(link.relation), { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 0, [[140, 1]])
  }
}
