export interface Wrapped {
  lines: string[]
  width: number
  isCut: boolean
}

/** A line may break after a space, a slash, a hyphen or a Chinese character. */
const WORDS = /-*[^-\s/\p{sc=Han}]*(?:[-/\p{sc=Han}][，。、：；）]?\s*|\s+|$)/gu
const MAX_REMEMBERED = 10_000
const graphemes = new Intl.Segmenter()
const remembered = new Map<string, Wrapped>()

/** A title in at most `most` lines of the context's font, each no wider than `longest`. */
export function wrap(
  context: CanvasRenderingContext2D,
  font: string,
  title: string,
  longest: number,
  most: number,
): Wrapped {
  const key = `${font} ${longest} ${most} ${title}`
  let wrapped = remembered.get(key)
  if (wrapped) return wrapped
  const widthOf = (text: string): number => context.measureText(text.trimEnd()).width
  // A range breaks between its ends, if they fit.
  const words = title.split(/(?<= – )/).flatMap((end) => (widthOf(end) <= longest ? end : (end.match(WORDS) ?? [])))
  const full = ['']
  for (const word of words) {
    const line = full.pop() ?? ''
    const breaks = line && word && full.length + 1 < most && widthOf(line + word) > longest
    full.push(...(breaks ? [line, word] : [line + word]))
  }
  const lines = full.map((line) => {
    if (widthOf(line) <= longest) return line.trimEnd()
    let text = ''
    for (const { segment } of graphemes.segment(line)) {
      if (widthOf(`${text}${segment}…`) > longest) break
      text += segment
    }
    return `${text.trimEnd()}…`
  })
  wrapped = { lines, width: Math.max(...lines.map(widthOf)), isCut: full.some((line) => widthOf(line) > longest) }
  if (remembered.size > MAX_REMEMBERED) remembered.clear()
  remembered.set(key, wrapped)
  return wrapped
}
