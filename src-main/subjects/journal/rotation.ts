import { PkError } from '../../base/errors'
import { compareText } from '../../base/text/order'
import { applySplices, lineEndingOf } from '../../base/text/positions'
import { readJournal, type JournalEntry } from '../../notes/memory/journal'
import { readOutline } from '../../notes/memory/outline'

/** How many entries the journal holds: lint warns above it, and rotation cuts down to it. */
export const KEPT_ENTRIES = 8

export interface ArchivedEntry {
  entry: JournalEntry
  /** `YYYY-MM`, or `undated` when no entry of the journal has a date. */
  month: string
  /** The entry as written, with any horizontal rule that follows it. */
  source: string
}

const INDEX_HEAD = ['| Date | Session Title | Month File |', '| --- | --- | --- |']
const PLACEHOLDER_ROW = /^\|\s*[*_]\(entries added manually[^|]*[|\s]*$/i

/** Splits a journal into its newest entries, with all that is no entry, and the entries to archive. */
export function splitJournal(path: string, text: string): { kept: string; archived: ArchivedEntry[] } {
  const entries = soundEntries(path, text)
  // An entry without a date goes with its neighbour.
  let day = entries.find(({ date }) => date)?.date ?? ''
  const old = entries
    .map((entry) => ({ entry, day: (day = entry.date || day) }))
    .sort((a, b) => compareText(a.day, b.day))
    .slice(0, -KEPT_ENTRIES)
  const cuts = old.map(({ entry, day }) => {
    const [gap = ''] = /^(?:\s*^(?:-{3,}|\*{3,}|_{3,})[ \t]*$)?\s*/m.exec(text.slice(entry.end)) ?? []
    const month = day.slice(0, 7) || 'undated'
    return { entry, month, source: entry.text + gap.trimEnd(), start: entry.start, end: entry.end + gap.length }
  })
  const splices = cuts.map(({ start, end }) => ({ start, end, insert: '' }))
  const kept = applySplices(text, splices)
  const moved = new Set(old.map(({ entry }) => entry))
  const staying = entries.filter((entry) => !moved.has(entry))
  requireEntries(path, kept, staying)
  return { kept, archived: cuts.map(({ entry, month, source }) => ({ entry, month, source })) }
}

export function withArchived(path: string, text: string, archived: ArchivedEntry[]): string {
  const expected = [...soundEntries(path, text), ...archived.map(({ entry }) => entry)]
  const result = archived.reduce((all, { source }) => withBlock(all, source), text)
  requireEntries(path, result, expected)
  return result
}

/** Adds a row for each entry to the last table of the archive's index, or to a new table. */
export function withIndexRows(text: string, archived: ArchivedEntry[]): string {
  const eol = lineEndingOf(text)
  const rows = archived.map(({ entry, month }) => {
    const title = entry.title.replace(/[\\|<[\]]|(?<=\])\(/g, '\\$&')
    return `| ${entry.date} | ${title} | [${month}.md](${month}.md) |`
  })
  const last = readOutline(text).lines.findLast((line) => line.kind === 'text' && line.text.startsWith('|'))
  if (!last) return withBlock(text, [...INDEX_HEAD, ...rows].join(eol))
  const before = PLACEHOLDER_ROW.test(last.text) ? text.slice(0, last.start) : text.slice(0, last.end) + eol
  return before + rows.join(eol) + (text.slice(last.end) || eol)
}

function withBlock(text: string, block: string): string {
  const eol = lineEndingOf(text)
  const gap = !text || text.endsWith(eol + eol) ? '' : text.endsWith(eol) ? eol : eol + eol
  return text + gap + block + eol
}

/** Moving half of a conflict or of a code block would change what both files mean. */
function soundEntries(path: string, text: string): JournalEntry[] {
  const { entries, problems } = readJournal(text)
  const problem = problems.find(({ code }) => code === 'memory-conflict-marker' || code === 'memory-unclosed-block')
  if (!problem) return entries
  throw new PkError('refused', `Mend ${path} before rotating. ${problem.message}`, { file: path, line: problem.line })
}

function requireEntries(path: string, text: string, expected: JournalEntry[]): void {
  const { entries } = readJournal(text)
  if (entries.length === expected.length && entries.every((entry, at) => entry.text === expected[at]?.text)) return
  const message = `Rotating would run entries together in ${path}. Give every entry a "##" heading, and try again.`
  throw new PkError('refused', message, { file: path })
}
