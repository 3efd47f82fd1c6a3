import { PkError } from '../../base/errors'
import { revisionOf } from '../../base/files/read'
import { localDay, readDate } from '../../base/text/dates'
import { compareText } from '../../base/text/order'
import { notePath } from '../../notes/layout'
import type { Note } from '../../notes/note'
import { requireSafeId } from '../editing/nodes'
import { firstText } from './input'
import { generateId, type RecordingContext } from './recording'
import { namesake } from './repeats'

export interface SessionIdentity {
  sessionId: string
  /** The id of the note to write: the session's own, or that of a continuation. */
  noteId: string
  date: string
  /** The notes that the session already has. */
  earlier: Note[]
}

const PLACEHOLDER = /YYYY-MM-DD/i

/** The same for equal data, whatever the order of its keys. */
export function hashOfInput(input: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
      : value
  return revisionOf(Buffer.from(JSON.stringify(input, sorted))).slice(0, 16)
}

export function newSessionId(subject: string, now: Date): string {
  return generateId(`session-${localDay(now)}`, subject)
}

/** The templates' placeholder counts as no id. */
export function suppliedId(supplied: string | null | undefined): string | undefined {
  const given = firstText(supplied)?.normalize('NFC')
  return given && !PLACEHOLDER.test(given) ? given : undefined
}

export function identifySession(
  { project, draft, now }: RecordingContext,
  supplied: string | null | undefined,
  subject: string,
): SessionIdentity {
  const today = localDay(now)
  const given = suppliedId(supplied)
  if (!given) {
    const id = newSessionId(subject, now)
    return { sessionId: id, noteId: id, date: today, earlier: [] }
  }

  const first = project.vault.note(requireSafeId(given, 'sessionId')) ?? namesake(project, given)
  if (first && first.type !== 'session') {
    throw new PkError('invalid-input', `sessionId: "${given}" is the id of a ${first.type}.`, { file: first.path })
  }
  if (!first && !draft.bytes(project.inVault(notePath('session', given, 'stable')))) {
    const reading = readDate(/\d{4}-\d\d-\d\d/.exec(given)?.[0] ?? '')
    return { sessionId: given, noteId: given, date: 'date' in reading ? reading.date : today, earlier: [] }
  }
  const sessionId = first?.continues ?? first?.id ?? given
  const earlier = project.vault.ofType('session').filter((note) => (note.continues ?? note.id) === sessionId)
  const noteId = generateId(Array.from(sessionId).slice(0, 48).join(''), '')
  return { sessionId, noteId, date: today, earlier }
}
