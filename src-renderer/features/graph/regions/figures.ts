import type { Drawing } from '../../../../src-main/subjects/graph/drawing'
import { hasMark, type ProblemCounts } from '../filter'
import type { Placement, Point } from '../layout/placement'
import { radiusOf } from '../scene/overlay'
import { colourOf, readPalette } from '../scene/palette'
import type { Circle } from '../scene/viewport'
import { titleIn } from '../titles'
import { Circles } from './circles'
import { linksOf, type Link } from './links'
import type { Figure } from './paint'
import { FEW, TOP, Tree } from './tree'

export interface Sight {
  width: number
  height: number
  toScreen: (circle: Circle) => Circle
  /** A group that is open at a smaller size than the others, as are those around it. */
  entered: number
  problems: ProblemCounts
}

/** A group opens when its radius is this share of the picture's shorter side. */
const OPENS_AT = 0.3
/** One that holds no groups opens as soon as each node has about this radius to itself. */
const NODE_ROOM = 40
const SMALLEST_OPEN = 56
const SMALLEST_HINTED = 24

/** Which groups are open from a given distance, and what that shows. Places are those of the `shown` drawing. */
export class Figures {
  readonly tree: Tree
  readonly palette = readPalette()
  private readonly circles: Circles
  /** The layout is that of the whole drawing, so that a filter moves nothing. */
  private readonly placesInWhole: number[] | undefined
  private open = new Set<number>()
  private readonly links = new Map<number | undefined, Link[]>()
  private troubled: { problems: ProblemCounts; places: Set<number> } | undefined

  constructor(
    whole: Drawing,
    shown: Drawing,
    private readonly placement: Placement,
    onPlaced: () => void,
  ) {
    this.tree = new Tree(shown)
    this.circles = new Circles(whole === shown ? this.tree : new Tree(whole), placement, onPlaced)
    let next = 0
    if (whole !== shown) this.placesInWhole = shown.nodes.map((node) => (next = whole.nodes.indexOf(node, next)))
  }

  circleOf(place: number): Circle {
    return this.circles.of(this.placesInWhole?.[place] ?? place)
  }

  pin(place: number, to: Point, pinned = true): void {
    this.circles.pin(this.placesInWhole?.[place] ?? place, to, pinned)
  }

  /** As of the last `from`. */
  linksOf(only?: number): Link[] {
    let links = this.links.get(only)
    if (!links) this.links.set(only, (links = linksOf(this.tree, this.open, only)))
    return links
  }

  /** Never looks into a group that is closed or off the screen. */
  from({ width, height, toScreen, entered, problems }: Sight): Map<number, Figure> {
    const { tree } = this
    const figures = new Map<number, Figure>()
    const open = new Set<number>()
    const around = tree.pathTo(entered)
    const troubled = this.troubledPlaces(problems)
    const opensAt = (group: number): number => {
      if (tree.sizeOf(TOP) <= FEW) return 0
      if (around.includes(group)) return SMALLEST_OPEN
      const members = tree.membersOf(group)
      const holdsGroups = members.some((member) => tree.isGroup(member))
      const roomy = holdsGroups ? Infinity : NODE_ROOM * (0.8 + Math.sqrt(members.length))
      return Math.min(roomy, OPENS_AT * Math.min(width, height))
    }
    const visit = (place: number): void => {
      const node = tree.drawing.nodes[place]
      if (!node) return
      const { x, y, r } = toScreen(this.circleOf(place))
      const onScreen = x + r > 0 && y + r > 0 && x - r < width && y - r < height
      const state = !tree.isGroup(place) ? 'node' : onScreen && r >= opensAt(place) ? 'open' : 'closed'
      const hinted = state === 'closed' && onScreen && r > SMALLEST_HINTED ? tree.membersOf(place) : []
      figures.set(place, {
        ...{ place, node, state, x, y, onScreen, room: r },
        radius: state === 'node' ? Math.max(4, Math.min(radiusOf(node), 0.6 * r)) : r,
        label: titleIn(node, tree.drawing.nodes[tree.parentOf(place)]),
        colour: this.colourAt(place),
        size: tree.sizeOf(place),
        inner: hinted.map((member) => {
          const circle = toScreen(this.circleOf(member))
          return { ...circle, r: circle.r * (tree.isGroup(member) ? 1 : 0.45), colour: this.colourAt(member) }
        }),
        pinned: this.placement.get(node.id)?.pinned ?? false,
        hasProblems: troubled.has(place),
      })
      if (state !== 'open') return
      open.add(place)
      tree.sortedMembersOf(place).forEach(visit)
    }
    tree.sortedMembersOf(TOP).forEach(visit)
    if (open.size !== this.open.size || [...open].some((place) => !this.open.has(place))) this.links.clear()
    this.open = open
    return figures
  }

  /** A group of notes has the colour of their type, and a folder or a source that of its largest part. */
  private colourAt(place: number): string {
    const { tree } = this
    const node = tree.drawing.nodes[place]
    const isPlace = node && ['folder', 'source', 'section'].includes(node.type)
    const [largest] = isPlace ? tree.sortedMembersOf(place) : []
    if (largest !== undefined) return this.colourAt(largest)
    return node ? colourOf({ type: node.type }, this.palette) : ''
  }

  /** The nodes whose files have problems, and the groups around them. */
  private troubledPlaces(problems: ProblemCounts): Set<number> {
    if (this.troubled?.problems !== problems) {
      const places: number[] = []
      this.tree.drawing.nodes.forEach((node, place) => {
        if (hasMark(node, 'problems', problems)) places.push(...this.tree.pathTo(place))
      })
      this.troubled = { problems, places: new Set(places) }
    }
    return this.troubled.places
  }
}
