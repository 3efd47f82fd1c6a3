import { oneLine } from '../../../base/text/excerpt'
import { appendBlock, standInFor } from './blocks'

/** A journal or a log of decisions that takes any number of blocks, each at a cost that follows the block alone. */
export class GrowingLog {
  private readonly added: string[] = []
  private standIn: string
  private readonly words: string[] = []
  private readonly places = new Map<string, number[]>()

  /** `archived` are texts that the log once held. */
  constructor(
    private readonly original: string,
    archived: string[] = [],
  ) {
    this.standIn = original
    for (const text of archived) this.learn(`${text} #`)
    this.learn(original)
  }

  /** Undefined while nothing was added. */
  get text(): string | undefined {
    return this.added.length ? this.original + this.added.join('') : undefined
  }

  append(block: string): void {
    if (!block) return
    const longer = appendBlock(this.standIn, block)
    const addition = longer.slice(this.standIn.length)
    this.added.push(addition)
    this.learn(addition)
    this.standIn = standInFor(longer)
  }

  /** Whatever the line breaks. The block must end where a bullet does, or "Retry" would pass for "Retry twice". */
  holds(block: string): boolean {
    const line = oneLine(block)
    const words = line.split(' ')
    // Only the places of its rarest word are tried. A comment may be joined to the last one.
    const rarest = words
      .slice(0, Math.max(1, words.length - 1))
      .map((word, offset) => ({ offset, places: this.places.get(word) ?? [] }))
      .reduce((best, other) => (other.places.length < best.places.length ? other : best))
    return rarest.places.some((place) => {
      const start = place - rarest.offset
      const there = start < 0 ? '' : this.words.slice(start, start + words.length + 2).join(' ')
      return there.startsWith(line) && /^ ?(?:$|#+ |[-*+] |<!--)/.test(there.slice(line.length))
    })
  }

  private learn(text: string): void {
    for (const word of oneLine(text).split(' ').filter(Boolean)) {
      const place = this.words.push(word) - 1
      const places = this.places.get(word)
      if (places) places.push(place)
      else this.places.set(word, [place])
    }
  }
}
