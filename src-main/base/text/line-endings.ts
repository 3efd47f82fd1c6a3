import { diffArrays } from 'diff'
import { LINE_BREAK, lineEndingOf, toLf } from './positions'

/** Past this many changed lines the text was rewritten, and a line diff would take seconds. */
const MAX_CHANGED_LINES = 2000

/** Gives text that was edited with LF endings those of the original, line by line when they are mixed. */
export function restoreLineEndings(original: string, edited: string): string {
  const endings = original.match(new RegExp(LINE_BREAK, 'g')) ?? []
  const usual = lineEndingOf(original)
  const lines = toLf(edited).split('\n')
  if (endings.every((ending) => ending === usual)) return lines.join(usual)

  const kept = keptEndings(original.split(LINE_BREAK), lines, endings)
  return lines.map((line, n) => (n < lines.length - 1 ? line + (kept[n] ?? usual) : line)).join('')
}

/** For each new line, the ending of the old line that it is or replaces. */
function keptEndings(before: string[], after: string[], endings: string[]): (string | undefined)[] {
  // Among equal lines a diff may pair the wrong ones, so the unchanged top and bottom are set aside first.
  const shared = Math.min(before.length, after.length)
  let top = 0
  while (top < shared && before[top] === after[top]) top++
  let bottom = 0
  while (top + bottom < shared && before.at(-1 - bottom) === after.at(-1 - bottom)) bottom++
  const middle = (lines: string[]): string[] => lines.slice(top, lines.length - bottom)
  const parts = diffArrays(middle(before), middle(after), { maxEditLength: MAX_CHANGED_LINES })
  if (!parts) return endings

  let oldLine = top
  let replaced: string[] = []
  const changed = parts.flatMap(({ added, removed, value }) => {
    const own = added ? replaced : endings.slice(oldLine, (oldLine += value.length))
    replaced = removed ? own : []
    return removed ? [] : value.map((_, n) => own[n])
  })
  return [...before.slice(0, top).map((_, n) => endings[n]), ...changed, ...endings.slice(before.length - bottom)]
}
