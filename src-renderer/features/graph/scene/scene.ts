import Graph from 'graphology'
import Sigma from 'sigma'
import { adjacency, type Drawing, type DrawnNode } from '../../../../src-main/subjects/graph/drawing'
import { typeStyle } from '../../../ui/node-types'
import { hasMark } from '../filter'
import { SPACING, type Placement, type Point } from '../layout/placement'
import type { Box } from './labels'
import { paintOverlay, radiusOf, type Spot } from './overlay'
import { colourOf, readPalette } from './palette'
import { primitives } from './primitives'
import { freeArea, holds, inset, motion, pngOf, shotOf, sizedContext, type Viewport } from './viewport'

export interface SceneEvents {
  select(node: DrawnNode | undefined): void
  open(node: DrawnNode): void
  drag(id: string, to: Point): void
  drop(): void
  /** WebGL went away or came back. */
  usable(usable: boolean): void
}

export interface Emphasis {
  selectedId?: string
  /** Whether the selection dims everything but its neighbours, as a hover does. */
  dims: boolean
  /** Counts by path. */
  problems: ReadonlyMap<string, number>
}

const MANY_EDGES = 3000
/** Around a node that is brought into sight, for its label. */
const LABEL_ROOM = [56, 34] as const

/** Its edges are drawn pale and without arrowheads, which would be too small to see. */
export function isDense({ edges }: Drawing): boolean {
  return edges.length > MANY_EDGES
}

/** The picture in one container. It draws only when told to, or when the user moves it. Throws without WebGL 2. */
export class Scene implements Viewport {
  /** Always the same one, because sigma goes on dragging in the graph that it was made with. */
  private readonly graph = new Graph({ multi: true })
  private readonly sigma: Sigma
  private readonly overlay: HTMLCanvasElement
  private palette = readPalette()
  private drawing: Drawing = { nodes: [], edges: [], layerSizes: { decision: 0, session: 0, file: 0 } }
  private placement: Placement = new Map()
  /** How many nodes share the picture when no filter is on, so that filtering resizes none. */
  private crowd = 0
  private scale = 1
  private ranking: number[] = []
  private emphasis: Emphasis = { dims: true, problems: new Map() }
  private hoveredId: string | undefined

  /** Declaring `arrows` adds a quarter to every frame, whether or not an edge has one. */
  constructor(container: HTMLElement, events: SceneEvents, arrows: boolean) {
    this.sigma = new Sigma(this.graph, container, {
      primitives: primitives(arrows),
      settings: {
        itemSizesReference: 'screen',
        renderLabels: false,
        enableNodeDrag: true,
        enableCameraRotation: false,
        allowInvalidContainer: true,
        nodePickingPadding: 4,
        minEdgeThickness: 0.6,
        stagePadding: 36,
        minCameraRatio: 0.01,
        maxCameraRatio: 4,
      },
      styles: {
        nodes: Object.fromEntries(
          ['x', 'y', 'size', 'color', 'coreColor', 'shape'].map((attribute) => [attribute, { attribute }]),
        ),
        edges: { size: { attribute: 'size' }, color: { attribute: 'color' }, ...(arrows && { head: 'arrow' }) },
      },
    })
    this.overlay = this.sigma.createCanvas('overlay', { style: { pointerEvents: 'none' } })

    let pressedAt: Point | undefined
    const nodeAt = (key: string): DrawnNode | undefined => this.drawing.nodes[Number(key)]
    const hover = (id: string | undefined): void => {
      this.hoveredId = id
      container.classList.toggle('over-node', id !== undefined)
      this.paint()
    }
    this.sigma
      .on('afterRender', () => this.paint())
      .on('enterNode', ({ node }) => hover(nodeAt(node)?.id))
      .on('leaveNode', () => hover(undefined))
      .on('clickNode', ({ node }) => events.select(nodeAt(node)))
      .on('clickStage', () => events.select(undefined))
      .on('doubleClickNode', (event) => {
        event.preventSigmaDefault()
        const node = nodeAt(event.node)
        if (node) events.open(node)
      })
      .on('downNode', ({ event }) => (pressedAt = event))
      .on('nodeDrag', ({ node: key, event }) => {
        // A click with an unsteady hand must not pin.
        if (pressedAt && Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 4) pressedAt = undefined
        const node = nodeAt(key)
        if (node && !pressedAt) events.drag(node.id, this.sigma.viewportToGraph(event))
        if (node) this.graph.mergeNodeAttributes(key, this.pointOf(node))
      })
      .on('nodeDragEnd', () => events.drop())
      .on('webglContextLost', () => events.usable(false))
      .on('webglContextRestored', () => events.usable(true))
  }

  /** Replaces what is drawn, in the present theme, and leaves the camera where it is. */
  show(drawing: Drawing, placement: Placement, crowd = drawing.nodes.length): void {
    const { nodes, edges } = (this.drawing = drawing)
    this.placement = placement
    this.palette = readPalette()
    this.hoveredId = undefined
    this.crowd = crowd
    this.scale = this.fittingScale()
    const neighbours = adjacency(drawing)
    const importance = nodes.map(
      (node, place) =>
        radiusOf(node) +
        Math.log2(1 + (neighbours[place]?.length ?? 0)) +
        (['practice', 'section'].includes(node.type) ? 4 : 0),
    )
    this.ranking = [...nodes.keys()].sort((a, b) => (importance[b] ?? 0) - (importance[a] ?? 0))

    const camera = this.sigma.getCamera().getState()
    const bounds = this.sigma.getCustomBBox() ?? this.bounds()
    // Detached while it is filled, or sigma would react to every node and edge.
    this.sigma.setGraph(new Graph())
    const { graph } = this
    graph.clear()
    for (const [place, node] of nodes.entries()) {
      const color = colourOf(node, this.palette)
      const coreColor = node.incubating ? this.palette('--surface') : color
      const shape = `pk${typeStyle(node.type).shape}`
      graph.addNode(place, { ...this.pointOf(node), size: radiusOf(node) * this.scale, color, coreColor, shape })
    }
    const dense = isDense(drawing)
    for (const [from, to, relation] of edges) {
      const color = this.palette(dense ? '--border' : relation === 'links_to' ? '--border-strong' : '--graph-edge')
      graph.addEdge(from, to, { size: Math.max(dense ? 0.4 : 0.9, this.scale * 1.2), color })
    }
    this.sigma.setGraph(graph).setCustomBBox(bounds).getCamera().setState(camera)
  }

  /** Draws the nodes where the placement now has them. */
  move(): void {
    this.sigma
      .getGraph()
      .updateEachNodeAttributes(
        (key, attributes) => ({ ...attributes, ...this.pointOf(this.drawing.nodes[Number(key)]) }),
        { attributes: ['x', 'y'] },
      )
  }

  emphasise(emphasis: Emphasis): void {
    this.emphasis = emphasis
    this.paint()
  }

  fit(): void {
    this.sigma.setCustomBBox(this.bounds()).scheduleRefresh()
    this.sigma.getCamera().setState({ x: 0.5, y: 0.5, ratio: 1 })
  }

  zoom(factor: number): void {
    const camera = this.sigma.getCamera()
    void camera.animate({ ratio: camera.getBoundedRatio(camera.ratio / factor) }, motion())
  }

  pan(right: number, up: number): void {
    const camera = this.sigma.getCamera()
    void camera.animate({ x: camera.x + right * camera.ratio, y: camera.y + up * camera.ratio }, motion())
  }

  /** Moves the view, and zooms out as far as it must, if the node is out of sight or the card hides it or a neighbour. */
  reveal(id: string, card?: Box): void {
    const { width, height } = this.sigma.getDimensions()
    const { nodes } = this.drawing
    const place = nodes.findIndex((node) => node.id === id)
    const points = [place, ...(adjacency(this.drawing)[place] ?? [])].map((near) =>
      this.sigma.graphToViewport(this.pointOf(nodes[near])),
    )
    const isCovered = card && points.some((point) => holds(inset(card, -12), point))
    if (place < 0 || !points[0] || (!isCovered && holds({ x: 0, y: 0, width, height }, points[0]))) return

    const area = inset(freeArea(width, height, card), ...LABEL_ROOM)
    const {
      x,
      y,
      scale: fitting,
    } = shotOf(
      points.map((point) => ({ ...point, r: 1 })),
      area,
    )
    const scale = Math.min(1, fitting)
    // The point that is now in the middle of the nodes goes to the middle of the area.
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 }
    const centre = {
      x: (middle.x - x) / fitting + (width / 2 - middle.x) / scale,
      y: (middle.y - y) / fitting + (height / 2 - middle.y) / scale,
    }
    const camera = this.sigma.getCamera()
    void camera.animate({ ...this.sigma.viewportToFramedGraph(centre), ratio: camera.ratio / scale }, motion())
  }

  /** In pixels from the container's corner. */
  locate(id: string): Point | undefined {
    const node = this.drawing.nodes.find((candidate) => candidate.id === id)
    return node && this.sigma.graphToViewport(this.pointOf(node))
  }

  resize(): void {
    this.sigma.resize().scheduleRender()
    if (this.fittingScale() !== this.scale) this.show(this.drawing, this.placement, this.crowd)
  }

  toPng(): Promise<Blob> {
    // WebGL keeps its pixels only until this task ends, so draw and copy at once.
    this.sigma.refresh()
    return pngOf(this.palette('--surface'), this.sigma.getStageCanvas(), this.overlay)
  }

  kill(): void {
    this.sigma.kill()
  }

  /** Nodes shrink as their room does. In steps, so that dragging a window's edge seldom rebuilds the picture. */
  private fittingScale(): number {
    const { width, height } = this.sigma.getDimensions()
    const side = Math.min(width, height)
    const forWindow = Math.max(0.75, Math.min(1, side / 560))
    const forCrowd = side / Math.sqrt(this.crowd || 1) / 52
    return Math.max(0.22, Math.round(Math.min(forWindow, forCrowd) * 20) / 20)
  }

  private pointOf(node: DrawnNode | undefined): Point {
    const place = node && this.placement.get(node.id)
    return { x: place?.x ?? 0, y: place?.y ?? 0 }
  }

  /** Fixed between fits: sigma would otherwise rescale the picture whenever a node came, went or moved. */
  private bounds(): { x: [number, number]; y: [number, number] } {
    const points = this.drawing.nodes.map((node) => this.pointOf(node))
    const extent = (axis: keyof Point): [number, number] => {
      const values = Float64Array.from(points, (point) => point[axis]).sort()
      const [least, most] = [values[0] ?? 0, values.at(-1) ?? 0]
      const margin = Math.max(0, 2 * SPACING - (most - least)) / 2
      return [least - margin, most + margin]
    }
    return { x: extent('x'), y: extent('y') }
  }

  private paint(): void {
    const { width, height } = this.sigma.getDimensions()
    const context = sizedContext(this.overlay, width, height)
    if (!context) return

    // The camera never rotates, so two points give the whole projection.
    const origin = this.sigma.graphToViewport({ x: 0, y: 0 })
    const unit = this.sigma.graphToViewport({ x: 1, y: 1 })
    const zoom = this.sigma.scaleSize(1)
    const { selectedId, dims, problems } = this.emphasis
    const spots = this.drawing.nodes.map((node): Spot => {
      const place = this.placement.get(node.id)
      return {
        node,
        x: origin.x + (place?.x ?? 0) * (unit.x - origin.x),
        y: origin.y + (place?.y ?? 0) * (unit.y - origin.y),
        radius: radiusOf(node) * this.scale * zoom,
        pinned: place?.pinned ?? false,
        hasProblems: hasMark(node, 'problems', problems),
      }
    })
    const focusId = this.hoveredId ?? (dims ? selectedId : undefined)
    const focused = spots.findIndex(({ node }) => node.id === focusId)
    const spot = spots[focused]
    const focus = spot && { spot, edges: this.drawing.edges.filter(([from, to]) => from === focused || to === focused) }
    const selected = spots.find(({ node }) => node.id === selectedId)
    paintOverlay(context, { width, height, palette: this.palette, spots, ranking: this.ranking, selected, focus })
  }
}
