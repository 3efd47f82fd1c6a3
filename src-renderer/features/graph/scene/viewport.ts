import type { Point } from '../layout/placement'
import type { Box } from './labels'

/** What the keys and the toolbar move. */
export interface Viewport {
  /** By shares of its size. */
  pan(right: number, up: number): void
  zoom(factor: number): void
  fit(): void
}

export interface Circle extends Point {
  r: number
}

/** On the screen, a point is at `x + scale * point.x`, and likewise for y. */
export interface Shot extends Point {
  scale: number
}

/** The shot that shows these circles as large as `area` allows. */
export function shotOf(circles: Circle[], area: Box): Shot {
  const extent = (axis: keyof Point): [least: number, most: number] => [
    circles.reduce((least, circle) => Math.min(least, circle[axis] - circle.r), Infinity),
    circles.reduce((most, circle) => Math.max(most, circle[axis] + circle.r), -Infinity),
  ]
  const [[left, right], [top, bottom]] = [extent('x'), extent('y')]
  const scale = Math.min(area.width / (right - left), area.height / (bottom - top))
  return {
    x: area.x + (area.width - (left + right) * scale) / 2,
    y: area.y + (area.height - (top + bottom) * scale) / 2,
    scale,
  }
}

export const ZOOM_STEP = 1.6

export const motion = (): { duration: number } => ({
  duration: matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : 150,
})

/** Does what a key asks of the picture. `more` are a picture's own keys. */
export function steer(event: KeyboardEvent, viewport: Viewport, more: Record<string, () => void> = {}): void {
  const actions: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => viewport.pan(-0.15, 0),
    ArrowRight: () => viewport.pan(0.15, 0),
    ArrowUp: () => viewport.pan(0, 0.15),
    ArrowDown: () => viewport.pan(0, -0.15),
    '+': () => viewport.zoom(ZOOM_STEP),
    '=': () => viewport.zoom(ZOOM_STEP),
    '-': () => viewport.zoom(1 / ZOOM_STEP),
    '0': () => viewport.fit(),
    ...more,
  }
  const action = actions[event.key]
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  action()
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: Math.max(1, width - 2 * across), height: Math.max(1, height - 2 * down) }
}

export function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height
}

/** The roomiest part of a picture that lies beside, above or below the card. */
export function freeArea(width: number, height: number, card: Box | undefined): Box {
  const whole = { x: 0, y: 0, width, height }
  if (!card) return whole
  const [right, bottom] = [card.x + card.width, card.y + card.height]
  const room = (box: Box): number => Math.min(box.width, box.height)
  return [
    { ...whole, x: right, width: width - right },
    { ...whole, height: card.y },
    { ...whole, y: bottom, height: height - bottom },
  ].reduce((best, box) => (room(box) > room(best) ? box : best))
}

/** A canvas's context, at this size in CSS pixels and as sharp as the screen. */
export function sizedContext(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D | null {
  const [pixelsWide, pixelsHigh] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)]
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    Object.assign(canvas, { width: pixelsWide, height: pixelsHigh })
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` })
  }
  const context = canvas.getContext('2d')
  context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
  return context
}

/** The layers as one picture of the last one's size. */
export function pngOf(background: string, ...layers: HTMLCanvasElement[]): Promise<Blob> {
  const { width = 1, height = 1 } = layers.at(-1) ?? {}
  const picture = new OffscreenCanvas(width, height)
  const context = picture.getContext('2d')
  if (context) context.fillStyle = background
  context?.fillRect(0, 0, width, height)
  for (const layer of layers) context?.drawImage(layer, 0, 0, width, height)
  return picture.convertToBlob()
}
