import type { Problem } from '../../base/problem'
import { shortHash } from '../../base/text/hash'
import { readDatedEntries, uniqueIds, type DatedEntry } from './dated-entries'
import { unescapeInline } from './escapes'
import { valueOf } from './fields'
import { inLineOrder, warning, type Line } from './outline'
import { fold, JOURNAL_FIELDS, matcher, RECOVERED_TITLE } from './vocabulary'

export type JournalKey = keyof typeof JOURNAL_FIELDS

export interface JournalEntry extends DatedEntry<JournalKey>, Record<JournalKey, string | null> {
  /** Unique in the file: the session id, or `journal-<date>-<hash>` without one and for a session's later entries. */
  id: string
  sessionId: string | null
  recovered: boolean
  /** Tells a repeat of the input that made this entry from other input under the same session. */
  inputHash: string | null
}

const SESSION_COMMENT = /<!--\s*pk:session\s+([^\s>]+?)\s*-->/
const RECOVERED_COMMENT = /<!--\s*pk:recovered\s*-->/
const INPUT_COMMENT = /<!--\s*pk:input\s+(\w+)\s*-->/
const RECOVERED_TITLES = Object.values(RECOVERED_TITLE).flat().map(fold)
const keyOf = matcher(JOURNAL_FIELDS)

/** Reads `SESSIONS.md` or a month file of the archive. Entries come in file order, which is oldest first. */
export function readJournal(text: string): { entries: JournalEntry[]; problems: Problem[] } {
  const { found, problems } = readDatedEntries(text, keyOf)
  const unique = uniqueIds()
  const seenSessions = new Set<string>()
  const entries = found.map(({ entry, lines }): JournalEntry => {
    const markup = withoutCode(entry.title, lines)
    const sessionId = SESSION_COMMENT.exec(markup)?.[1] ?? null
    const id = sessionId && !seenSessions.has(sessionId) ? sessionId : unique(contentId(entry))
    if (sessionId) seenSessions.add(sessionId)
    const title = unescapeInline(entry.title.replace(SESSION_COMMENT, '').replace(RECOVERED_COMMENT, '').trim())
    problems.push(...missingFields(entry, title))
    return {
      ...entry,
      id,
      sessionId,
      inputHash: INPUT_COMMENT.exec(markup)?.[1] ?? null,
      title,
      request: valueOf(entry.fields, 'request'),
      done: valueOf(entry.fields, 'done'),
      verified: valueOf(entry.fields, 'verified'),
      notDone: valueOf(entry.fields, 'notDone'),
      next: valueOf(entry.fields, 'next'),
      recovered: RECOVERED_COMMENT.test(markup) || RECOVERED_TITLES.some((form) => fold(title).startsWith(form)),
    }
  })
  return { entries, problems: inLineOrder(problems) }
}

export function withoutSessionComments(text: string): string {
  return text.replace(/<!--\s*pk:[^<>]*-->/g, '')
}

/** A comment quoted as code is being talked about, and says nothing about this entry. */
function withoutCode(title: string, lines: Line[]): string {
  const prose = [title, ...lines.filter(({ kind }) => kind !== 'code').map(({ text }) => text)]
  return prose.join('\n').replace(/`[^`\n]*`/g, '')
}

/** Date and title can repeat, so the whole entry is hashed. Spacing is left out: git and formatters change it. */
function contentId({ date, text }: DatedEntry<JournalKey>): string {
  return `journal-${date || 'undated'}-${shortHash(text.replace(/\s+/g, ' '))}`
}

function missingFields({ fields, line }: DatedEntry<JournalKey>, title: string): Problem[] {
  const missing = Object.entries(JOURNAL_FIELDS).filter(([key]) => !fields.some((field) => field.key === key))
  const labels = missing.map(([, term]) => `"${term.en[0]}"`).join(', ')
  return labels ? [warning('memory-missing-field', line, `The entry "${title}" has no ${labels}.`)] : []
}
