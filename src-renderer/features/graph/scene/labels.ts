import type { Point } from '../layout/placement'

export interface Box extends Point {
  width: number
  height: number
}

const CELL = 4
const LINE = 15
const graphemes = new Intl.Segmenter()
const shortened = new Map<string, string>()
const MAX_REMEMBERED = 5000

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
    for (const [start, end] of this.rowsOf(box)) this.taken.fill(1, start, end)
  }

  /** Tries below, right of, left of and above the point; with no `gap`, only on it. `force` writes it regardless. */
  write(title: string, { x, y }: Point, gap: number, longest: number, force = false): boolean {
    const text = this.shorten(title, longest)
    const { width } = this.context.measureText(text)
    const corners = [
      [x - width / 2, y + gap],
      [x + gap + 1, y - LINE / 2],
      [x - gap - width - 1, y - LINE / 2],
      [x - width / 2, y - gap - LINE],
    ]
    const boxes = (gap ? corners : [[x - width / 2, y - LINE / 2]]).map(([left = 0, top = 0]) => ({
      x: left,
      y: top,
      width,
      height: LINE,
    }))
    const fallback = {
      x: Math.max(2, Math.min(x - width / 2, this.width - width - 2)),
      y: y + gap,
      width,
      height: LINE,
    }
    const box = boxes.find((candidate) => this.isFree(candidate)) ?? (force ? fallback : undefined)
    if (!box) return false
    this.reserve({ ...box, x: box.x - 2 * CELL, width: width + 4 * CELL })
    this.context.strokeText(text, box.x, box.y + LINE / 2)
    this.context.fillText(text, box.x, box.y + LINE / 2)
    return true
  }

  private isFree(box: Box): boolean {
    const inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= this.width && box.y + box.height <= this.height
    return inside && this.rowsOf(box).every(([start, end]) => !this.taken.subarray(start, end).includes(1))
  }

  private rowsOf({ x, y, width, height }: Box): [number, number][] {
    const cell = (value: number, most: number): number => Math.round(Math.max(0, Math.min(value, most)) / CELL)
    const [left, right] = [cell(x, this.width), cell(x + width, this.width)]
    const rows: [number, number][] = []
    for (let row = cell(y, this.height); row < cell(y + height, this.height); row++) {
      rows.push([row * this.columns + left, row * this.columns + right])
    }
    return rows
  }

  private shorten(title: string, longest: number): string {
    const key = `${this.context.font} ${longest} ${title}`
    let text = shortened.get(key)
    if (text !== undefined) return text
    text = ''
    for (const { segment } of graphemes.segment(title)) {
      if (this.context.measureText(text + segment).width > longest) {
        text = `${text.trimEnd()}…`
        break
      }
      text += segment
    }
    if (shortened.size > MAX_REMEMBERED) shortened.clear()
    shortened.set(key, text)
    return text
  }
}
