import type { Point } from '../layout/placement'
import { wrap, type Wrapped } from './wrap'

export interface Box extends Point {
  width: number
  height: number
}

/** How a title may be set. */
export type Form = readonly [width: number, lines: number]

/** The first that holds the whole title and finds room is taken. Failing that, the first that finds room. */
export const FORMS: Form[] = [
  [150, 2],
  [170, 4],
  [110, 3],
  [110, 2],
  [110, 1],
  [250, 1],
]
export const NARROW_FORMS: Form[] = [
  [110, 2],
  [100, 1],
  [170, 1],
]

const CELL = 4
const FAR_MARGIN = 14
export const LINE = 15

/** With some room on its far side, where a label that touched another node would seem to be that one's. */
function withMargin(box: Box, at: Point): Box {
  if (box.x > at.x) return { ...box, width: box.width + FAR_MARGIN }
  return box.x + box.width < at.x ? { ...box, x: box.x - FAR_MARGIN, width: box.width + FAR_MARGIN } : box
}

/** Writes labels where they cover neither each other nor anything reserved. One instance serves one frame. */
export class Labels {
  private readonly columns: number
  private readonly taken: Uint8Array

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.columns = Math.ceil(width / CELL) + 1
    this.taken = new Uint8Array(this.columns * (Math.ceil(height / CELL) + 1))
  }

  reserve(box: Box): void {
    const [left, right, top, bottom] = this.cellsOf(box)
    for (let row = top; row < bottom; row++) this.taken.fill(1, row * this.columns + left, row * this.columns + right)
  }

  /**
   * Tries below, right of, left of and above the point; with no `gap`, only on it. `force` writes it regardless, in
   * the first form. Gives the box that it took.
   */
  write(title: string, at: Point, gap: number, forms: readonly Form[], force = false): Box | undefined {
    const { font } = this.context
    let cut: [Wrapped, Box] | undefined
    let first: Wrapped | undefined
    for (const [width, lines] of forms) {
      const text = wrap(this.context, font, title, width, lines)
      first ??= text
      const box =
        text.isCut && cut ? undefined : this.boxesAround(at, gap, text).find((one) => this.isFree(withMargin(one, at)))
      if (box && !text.isCut) return this.put(text, box, at)
      if (box) cut = [text, box]
    }
    if (cut) return this.put(...cut, at)
    if (!force || !first) return undefined
    const [{ width }, height] = [first, first.lines.length * LINE]
    const x = Math.max(2, Math.min(at.x - width / 2, this.width - width - 2))
    return this.put(first, { x, y: gap ? at.y + gap : at.y - height / 2, width, height }, at)
  }

  private boxesAround({ x, y }: Point, gap: number, { width, lines }: Wrapped): Box[] {
    const height = lines.length * LINE
    const corners = [
      [x - width / 2, y + gap],
      [x + gap + 1, y - height / 2],
      [x - gap - width - 1, y - height / 2],
      [x - width / 2, y - gap - height],
    ]
    return (gap ? corners : [[x - width / 2, y - height / 2]]).map(([left = 0, top = 0]) => ({
      x: left,
      y: top,
      width,
      height,
    }))
  }

  private put({ lines }: Wrapped, box: Box, at: Point): Box {
    const { context } = this
    this.reserve({ x: box.x - 2 * CELL, y: box.y - 2, width: box.width + 4 * CELL, height: box.height + 4 })
    context.textAlign = box.x > at.x ? 'left' : box.x + box.width < at.x ? 'right' : 'center'
    const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[context.textAlign]
    for (const [n, line] of lines.entries()) {
      context.strokeText(line, x, box.y + (n + 0.5) * LINE)
      context.fillText(line, x, box.y + (n + 0.5) * LINE)
    }
    return box
  }

  private isFree(box: Box): boolean {
    if (box.x < 0 || box.y < 0 || box.x + box.width > this.width || box.y + box.height > this.height) return false
    const [left, right, top, bottom] = this.cellsOf(box)
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) if (this.taken[row * this.columns + column]) return false
    }
    return true
  }

  private cellsOf({ x, y, width, height }: Box): [left: number, right: number, top: number, bottom: number] {
    const cell = (value: number, most: number): number => Math.round(Math.max(0, Math.min(value, most)) / CELL)
    return [cell(x, this.width), cell(x + width, this.width), cell(y, this.height), cell(y + height, this.height)]
  }
}
