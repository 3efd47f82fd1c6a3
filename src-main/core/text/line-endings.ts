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

  const parts = diffArrays(original.split(LINE_BREAK), lines, { maxEditLength: MAX_CHANGED_LINES })
  if (!parts) return lines.map((line, n) => (n < lines.length - 1 ? line + (endings[n] ?? usual) : line)).join('')

  const restored: string[] = []
  let originalLine = 0
  // A changed line is a removal and then an addition; it keeps the ending of the line that it replaces.
  let replaced: string[] = []
  for (const { added, removed, value } of parts) {
    const own = added ? replaced : endings.slice(originalLine, (originalLine += value.length))
    replaced = removed ? own : []
    if (!removed) value.forEach((line, n) => restored.push(line, own[n] ?? usual))
  }
  return restored.slice(0, -1).join('')
}
