import type { Drawing, DrawnNode } from '../../../../src-main/subjects/graph/drawing'
import type { ProblemCounts } from '../filter'
import type { Placement, Point } from '../layout/placement'
import type { Box } from '../scene/labels'
import { freeArea, holds, inset, pngOf, shotOf, sizedContext, type Shot, type Viewport } from '../scene/viewport'
import { Camera } from './camera'
import { Figures } from './figures'
import { paintRegions, type Figure } from './paint'
import { FEW, TOP } from './tree'

export interface RegionEvents {
  placed(): void
  /** After each frame. `trail` is the groups that the view is in, outermost first. */
  painted(trail: DrawnNode[], isMoving: boolean): void
}

const MARGIN = 24
/** How near a node the pointer must be, in pixels. */
const REACH = 5
/** The view is in a group whose radius is this share of its shorter side. */
const FILLS_VIEW = 0.42

/**
 * The picture of a drawing with groups. It shows a few hundred things at most, so it uses a plain canvas: setting
 * WebGL up would alone stall the page for longer than all the rest.
 */
export class RegionScene implements Viewport {
  private readonly camera = new Camera()
  private figures: Figures
  private seen = new Map<number, Figure>()
  private width = 0
  private height = 0
  private frame: number | undefined
  /** Until the user moves the view, it follows the window's size. */
  private isFitted = true
  /** The group that was gone into on purpose, until the view is moved by hand. */
  private entered: number | undefined
  private selected: number | undefined
  private pointed: number | undefined
  private problems: ProblemCounts = new Map()

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly events: RegionEvents,
    whole: Drawing,
    shown: Drawing,
    placement: Placement,
  ) {
    this.figures = new Figures(whole, shown, placement, () => events.placed())
  }

  /** Replaces what is drawn, in the present theme, and leaves the camera where it is. */
  show(whole: Drawing, shown: Drawing, placement: Placement): void {
    const [entered, selected] = [this.nodeAt(this.entered), this.nodeAt(this.selected)]
    this.figures = new Figures(whole, shown, placement, () => this.events.placed())
    this.entered = this.figures.tree.placeOf(entered?.id)
    this.selected = this.figures.tree.placeOf(selected?.id)
    this.pointed = undefined
    this.seen = new Map()
    this.repaint()
  }

  emphasise(selectedId: string | undefined, problems: ProblemCounts): void {
    this.selected = this.figures.tree.placeOf(selectedId)
    this.problems = problems
    this.repaint()
  }

  resize(width: number, height: number): void {
    const { x, y, scale } = this.camera.target
    this.camera.jump({ x: x + (width - this.width) / 2, y: y + (height - this.height) / 2, scale })
    Object.assign(this, { width, height })
    if (this.isFitted) this.camera.jump(this.overview())
    this.repaint()
  }

  /** Shows everything; if a filter has left only a few nodes, goes to them. */
  fit(): void {
    this.go(this.overview(), undefined)
    this.isFitted = true
  }

  zoom(factor: number, at: Point = { x: this.width / 2, y: this.height / 2 }, isSmooth = true): void {
    const { x, y, scale } = this.camera.target
    const side = Math.min(this.width, this.height)
    const by = Math.max(side / 12, Math.min(scale * factor, side * 5000)) / scale
    this.go({ x: at.x + (x - at.x) * by, y: at.y + (y - at.y) * by, scale: scale * by }, undefined, isSmooth)
  }

  pan(right: number, up: number): void {
    const { x, y, scale } = this.camera.target
    this.go({ x: x - right * this.width, y: y + up * this.height, scale }, this.entered)
  }

  /** Drags the view by so many pixels. */
  shift(by: Point): void {
    const { x, y, scale } = this.camera.shot
    this.go({ x: x + by.x, y: y + by.y, scale }, this.entered, false)
  }

  /** Opens a group, and fills with it what the card leaves of the picture. Without one, goes back to the top. */
  enter(id: string | undefined, card?: Box): void {
    const place = this.figures.tree.placeOf(id)
    if (place === undefined) return this.fit()
    const area = inset(freeArea(this.width, this.height, card), MARGIN)
    this.go(shotOf([this.figures.circleOf(place)], area), place)
  }

  /** Opens a selected group, and the group of a node that is hidden, out of sight or under the card. */
  reveal(id: string, card?: Box): void {
    const { tree } = this.figures
    const place = tree.placeOf(id)
    if (place === undefined || !this.width) return
    if (tree.isGroup(place)) return this.enter(id, card)
    const group = tree.parentOf(place)
    const isClear = (one: number): boolean => {
      const at = this.camera.toScreen(this.figures.circleOf(one), this.camera.target)
      return holds(inset(freeArea(this.width, this.height, undefined), 8), at) && !(card && holds(inset(card, -16), at))
    }
    const neighbours = this.figures.linksOf(place).flatMap(({ from, to }) => [from, to])
    const close = [place, ...neighbours.filter((other) => tree.parentOf(other) === group)]
    if (this.seen.has(place) && close.every(isClear)) return
    if (group !== TOP) return this.enter(this.nodeAt(group)?.id, card)
    this.go(this.overview(card), undefined)
  }

  /** The innermost node or group under a point of the screen. */
  figureAt({ x, y }: Point): Figure | undefined {
    const under = [...this.seen.values()].filter(
      (figure) => Math.hypot(figure.x - x, figure.y - y) <= figure.radius + (figure.state === 'node' ? REACH : 0),
    )
    return under.findLast(({ state }) => state === 'node') ?? under.at(-1)
  }

  point(figure: Figure | undefined): void {
    if (figure?.place === this.pointed) return
    this.pointed = figure?.place
    this.repaint()
  }

  /** Points at the next or the previous member of the group that the view is in. */
  step(by: 1 | -1): Figure | undefined {
    const members = this.figures.tree.sortedMembersOf(this.trail().at(-1) ?? TOP)
    const now = members.indexOf(this.pointed ?? TOP)
    const figure = this.seen.get(members.at((now < 0 ? Math.min(by, 0) : now + by) % members.length) ?? TOP)
    this.point(figure)
    if (figure && !figure.onScreen) this.shift({ x: this.width / 2 - figure.x, y: this.height / 2 - figure.y })
    return figure
  }

  get pointedFigure(): Figure | undefined {
    return this.seen.get(this.pointed ?? TOP)
  }

  /** With `to`, a point of the screen, it also moves the node. */
  setPinned(id: string, pinned: boolean, to?: Point): void {
    const place = this.figures.tree.placeOf(id)
    if (place === undefined) return
    this.figures.pin(place, to ? this.camera.fromScreen(to) : this.figures.circleOf(place), pinned)
    this.repaint()
  }

  /** In pixels from the corner, whether or not its group is open. */
  locate(id: string): Point | undefined {
    const place = this.figures.tree.placeOf(id)
    if (place === undefined) return undefined
    const { x, y } = this.camera.toScreen(this.figures.circleOf(place))
    return { x, y }
  }

  toPng(): Promise<Blob> {
    return pngOf(this.figures.palette('--surface'), this.canvas)
  }

  kill(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame)
  }

  private nodeAt(place: number | undefined): DrawnNode | undefined {
    return this.figures.tree.drawing.nodes[place ?? TOP]
  }

  private overview(card?: Box): Shot {
    const { tree } = this.figures
    const all = [...tree.drawing.nodes.keys()]
    const shown = tree.sizeOf(TOP) > FEW ? tree.membersOf(TOP) : all.filter((place) => !tree.isGroup(place))
    // A few nodes are shown with their own groups, to say where they are.
    const circles = shown.map((place) => {
      const group = tree.parentOf(place)
      return this.figures.circleOf(group === TOP ? place : group)
    })
    const area = inset(freeArea(this.width, this.height, card), MARGIN)
    return circles.length > 0 ? shotOf(circles, area) : this.camera.target
  }

  private go(shot: Shot, entered: number | undefined, isSmooth = true): void {
    if (isSmooth) this.camera.fly(shot)
    else this.camera.jump(shot)
    if (entered !== this.entered) this.pointed = undefined
    this.entered = entered
    this.isFitted = false
    this.repaint()
  }

  private trail(): number[] {
    if (this.entered !== undefined) return this.figures.tree.pathTo(this.entered)
    const [middle, side] = [{ x: this.width / 2, y: this.height / 2 }, Math.min(this.width, this.height)]
    const fillsView = ({ state, x, y, radius }: Figure): boolean =>
      state === 'open' && radius > FILLS_VIEW * side && Math.hypot(x - middle.x, y - middle.y) < radius
    return [...this.seen.values()].filter(fillsView).map(({ place }) => place)
  }

  private repaint(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined
      this.paint()
    })
  }

  private paint(): void {
    const { width, height, camera, figures, problems } = this
    const context = width > 0 && sizedContext(this.canvas, width, height)
    if (!context) return
    camera.advance()
    const entered = this.entered ?? TOP
    const seen = (this.seen = figures.from({
      width,
      height,
      toScreen: (circle) => camera.toScreen(circle),
      entered,
      problems,
    }))
    // A selection in a closed group is shown on that group.
    const selected = seen.get(figures.tree.pathTo(this.selected ?? TOP).findLast((place) => seen.has(place)) ?? TOP)
    const focused = this.pointed ?? this.selected
    const figure = this.pointedFigure ?? selected
    const focus = figure && { figure, links: figures.linksOf(focused) }
    paintRegions(context, {
      width,
      height,
      palette: figures.palette,
      figures: seen,
      links: figures.linksOf(),
      selected,
      focus,
    })
    this.events.painted(
      this.trail().flatMap((place) => this.nodeAt(place) ?? []),
      camera.isFlying,
    )
    if (camera.isFlying) this.repaint()
  }
}
