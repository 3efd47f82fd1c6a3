import { toFailure } from '../../core/errors'
import { MAX_JSON_BYTES, MAX_NOTE_BYTES } from '../../core/limits'
import { USAGE_FILE, type ProjectLayout } from '../../core/notes/layout'
import { withoutDefaults, type Note } from '../../core/notes/note'
import { readNote, unreadableNote } from '../../core/notes/read-note'
import { referencesOf } from '../../core/notes/references'
import type { Problem } from '../../core/problem'
import { noteColumns, triggersOf } from '../../core/retrieval/note-terms'
import { decodeText } from '../../core/text/encoding'
import { readPolicy, readUsageIndex } from '../../core/vault/state-files'
import { decodeExactly, readBytes, revisionOf } from '../files/read'
import type { FileContent, IndexedFile } from './documents'
import { memoryContent } from './memory-content'
import type { FileState } from './project-index'
import { isMarkdown, type ScannedFile } from './scan'

const PROBLEM_CODES: Record<string, string> = { limit: 'limit-exceeded', encoding: 'not-utf8', io: 'unreadable-file' }

/** Reads one file into what the index keeps. A file that cannot be read gives one problem, and never an error. */
export function readForIndex(
  root: string,
  layout: ProjectLayout,
  { path, stamp, skipped }: ScannedFile,
  known: FileState | undefined,
): IndexedFile {
  if (skipped) {
    const message = `${path} is skipped: ${skipped}.`
    const problems: Problem[] = [{ code: 'skipped-path', severity: 'warning', message, line: 1 }]
    return { path, stamp, revision: skipped, content: { documents: [], problems } }
  }

  const inMemory = path.startsWith(`${layout.memory ?? ''}/`)
  const isNote = !inMemory && isMarkdown(path)
  let bytes: Buffer | undefined
  try {
    bytes = readBytes(`${root}/${path}`, path, isNote ? MAX_NOTE_BYTES : MAX_JSON_BYTES)
    if (!bytes) return { path, stamp: '', revision: 'gone', content: { documents: [], problems: [] } }
    const revision = revisionOf(bytes)
    if (revision === known?.revision) return { path, stamp, revision }
    const { text } = decodeExactly(bytes, path)
    const content = isNote ? noteContent(readNote(path, text)) : (inMemory ? memoryContent : stateContent)(path, text)
    return { path, stamp, revision, content }
  } catch (error) {
    const { code, message, line = 1 } = toFailure(error)
    const problem: Problem = { code: PROBLEM_CODES[code] ?? 'syntax-error', severity: 'error', message, line }
    const content = isNote
      ? noteContent(unreadableNote(path, problem, bytes && decodeText(bytes).text))
      : { documents: [], problems: [problem] }
    // A denied or failed read may succeed next time with the same stamp.
    return { path, stamp: code === 'io' ? '' : stamp, revision: bytes ? revisionOf(bytes) : code, content }
  }
}

function noteContent(note: Note): FileContent {
  const terms = noteColumns(note)
  const mentions = [...referencesOf(note), ...triggersOf(note)]
  const { id, type } = note
  return {
    documents: [{ kind: 'note', id, type, data: withoutDefaults(note), mentions, terms }],
    problems: [],
  }
}

function stateContent(path: string, text: string): FileContent {
  if (!path.endsWith(USAGE_FILE)) {
    return { documents: [{ kind: 'policy', id: '', type: '', data: readPolicy(text, path) }], problems: [] }
  }
  const entries = Object.entries(readUsageIndex(text, path))
  return { documents: entries.map(([id, data]) => ({ kind: 'usage', id, type: '', data })), problems: [] }
}
