import type { Problem } from '../../base/problem'
import { firstLineOf, isPlaceholder, readDateField, readFields, statedValueOf, type Field } from './fields'
import { headingOf, inLineOrder, readOutline, warning, type Line, type Span } from './outline'
import { mainSections } from './sections'
import { IN_PROGRESS_FIELDS, IN_PROGRESS_STATUSES, matcher } from './vocabulary'

type InProgressKey = keyof typeof IN_PROGRESS_FIELDS

export interface InProgress {
  status: keyof typeof IN_PROGRESS_STATUSES | null
  started: string | null
  request: string | null
  notes: (Span & { text: string })[]
  fields: Field<InProgressKey>[]
}

const keyOf = matcher(IN_PROGRESS_FIELDS)
const statusOf = matcher(IN_PROGRESS_STATUSES)

/** Reads `.in-progress.md`, the scratch file of an agent that works without `pk`. */
export function readInProgress(text: string): { inProgress: InProgress; problems: Problem[] } {
  const { lines, sections, problems } = readOutline(text)
  const all = readFields(lines, keyOf)
  const statusField = all.find(({ key }) => key === 'status')
  // Below the next heading, "- request: retried" is a note like any other.
  const notesStart = mainSections(sections).find(({ start }) => start > (statusField?.start ?? -1))?.start ?? Infinity
  const header = all.filter(({ start }) => start < notesStart)
  const fields = header.filter(({ key }) => key)
  const noteLines = lines.filter(({ start }) => start >= notesStart)
  const loose = header.filter(({ key, start }) => !key && start > (statusField?.start ?? -1))
  const notes = [...loose, ...readNotes(noteLines)]
    .filter(({ value }) => !isPlaceholder(value))
    .map(({ value, start, end, line }) => ({ text: value, start, end, line }))

  const status = statusField ? statusOf(firstLineOf(statusField)) : null
  if (!status) {
    const code = statusField ? 'memory-unknown-status' : 'memory-missing-field'
    problems.push(warning(code, statusField?.line ?? 1, 'The marker needs a "status:" of open or closed.'))
  }
  const startedField = fields.find(({ key }) => key === 'started')
  const started = readDateField(startedField, problems)
  const inProgress = { status, started, request: statedValueOf(fields, 'request'), notes, fields }
  return { inProgress, problems: inLineOrder(problems) }
}

/** Recovery has nothing but these notes, so a line written without a bullet counts too. */
function readNotes(lines: Line[]): (Span & { value: string })[] {
  const bullets = new Map(readFields(lines, () => null).map((bullet) => [bullet.line, bullet]))
  const notes: (Span & { value: string })[] = []
  for (const line of lines) {
    if (line.kind === 'hidden' || headingOf(line) || line.start <= (notes.at(-1)?.end ?? -1)) continue
    notes.push(bullets.get(line.line) ?? { ...line, value: line.text.trim() })
  }
  return notes
}
