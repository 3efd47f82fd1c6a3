import { collapsePath } from '../../base/relative-paths'
import { analyse } from '../../base/terms/terms'
import { asRecord, citationOf, withoutLocation } from '../evidence/evidence'
import type { Note } from '../note'
import { ownWords } from '../team/team-schema'
import { isRetired } from '../vault/ranking'
import type { TermColumns } from './columns'

const LEARNT_TASK_LENGTH = 2000
const LONGEST_PATH = 300

export function adviceColumns(title: string, body: string): TermColumns {
  return { title: analyse(title), body: analyse(body) }
}

export function recordColumns(title: string, body: string): TermColumns {
  return { record_title: analyse(title), record_body: analyse(body) }
}

export function isAdvice(note: Note): boolean {
  return !note.broken && !isRetired(note) && note.type !== 'session' && note.type !== 'project_profile'
}

export function labelsOf(note: Note): string[] {
  return [...note.keywords, ...note.aliases, ...note.tech]
}

/** The searchable fields that are neither the title nor prose. */
export function detailsOf(note: Note): string[] {
  return [note.id, note.topic ?? '', ...note.source_evidence.map(citationOf), ...note.touched_files]
}

export function noteColumns(note: Note): TermColumns {
  if (isAdvice(note)) {
    // Every id starts with its type and every note has a "Summary" heading, so neither says what it is about.
    const body = note.body.replace(/^#+ (?:Summary|Decision|Links)[ \t\r]*$/gm, '')
    const details = detailsOf(note).join('\n').replace(`${note.type}-`, '')
    return {
      ...adviceColumns(note.title, `${body}\n${details}`),
      keywords: analyse(labelsOf(note).join('\n')),
      requests: analyse(note.requests.join('\n')),
      summary: analyse(note.summary),
      // A date or a team's name says nothing of which tasks the note is for.
      record_body: analyse(ownWords(note.own).join('\n')),
    }
  }
  const task = note.task_text ?? ''
  const text = [
    note.decision_summary ?? note.summary,
    note.body,
    task,
    ...labelsOf(note),
    ...detailsOf(note),
    ...ownWords(note.own),
  ]
  const teaches = note.type === 'session' && !note.broken && note.adopted_nodes.length > 0
  return {
    ...recordColumns(note.title, text.join('\n')),
    asked: teaches ? analyse(task.slice(0, LEARNT_TASK_LENGTH)) : '',
  }
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).toLowerCase()
}

/** What finds a note when no word does: the names of the files it cites, and the conditions under which it applies. */
export function triggersOf(note: Note): [field: string, target: string][] {
  if (!isAdvice(note)) return []
  const cited = note.source_evidence.map((entry) => fileName(collapsePath(asRecord(entry).path) ?? ''))
  return [
    ...cited.map((name): [string, string] => ['cited_name', name]),
    ...Object.entries(note.applies_when).flatMap(([key, values]) =>
      values.map((value): [string, string] => [`applies_when.${key}`, value]),
    ),
  ]
}

/** What finds a decision or journal entry by file: whatever in its text could be a path or a file name. */
export function namedPaths(text: string): [field: string, target: string][] {
  // Chinese prose has no spaces, so a path with Han characters is told apart only inside a code span.
  const spans = [...text.matchAll(/`([^`\n]+)`/g)].map(([, span = '']) => withoutLocation(span))
  const words = text.match(/(?:(?!\p{sc=Han})[\p{L}\p{N}_@./\\-])+/gu) ?? []
  return [...spans, ...words.map((word) => word.replace(/(?<!\.)\.+$/, ''))]
    .filter((word) => word.length <= LONGEST_PATH && /[./\\]./.test(word))
    .flatMap((word) => collapsePath(word) || [])
    .map((path) => ['named_path', path])
}
