import { toFailure } from '../../base/errors'
import { decodeExactly, readBytes, revisionOf, tooLarge } from '../../base/files/read'
import { MAX_JSON_BYTES, MAX_NOTE_BYTES, MAX_SCHEMA_BYTES } from '../../base/limits'
import type { Problem } from '../../base/problem'
import { decodeText } from '../../base/text/encoding'
import {
  PROPOSALS_FOLDER,
  schemaTypeOf,
  SETTINGS_FILE,
  typeNameProblem,
  USAGE_FILE,
  type ProjectLayout,
} from '../../notes/layout'
import { statesTypeOfFolder, withDefaults, withoutDefaults, type Note } from '../../notes/note'
import { readProposal } from '../../notes/proposal'
import { readNote, unreadableNote } from '../../notes/read-note'
import { referencesOf } from '../../notes/references'
import type { TeamSchema } from '../../notes/team/team-schema'
import { noteColumns, triggersOf } from '../../notes/terms/note-terms'
import { readPolicy, readUsageIndex } from '../../notes/vault/state-files'
import type { FileContent, IndexDocument, IndexedFile } from './documents'
import { memoryContent } from './memory-content'
import type { FileState } from './project-index'
import { isMarkdown, isSchemaFile, type ScannedFile } from './scan'
import { UNSURE } from './stamp'
import { findTextProblems, withTextProblems } from './text-problems'

const PROBLEM_CODES: Record<string, string> = { limit: 'limit-exceeded', encoding: 'not-utf8', io: 'unreadable-file' }

/** Plain data, so that another thread can take it. */
export interface Batch {
  root: string
  layout: ProjectLayout
  files: [file: ScannedFile, known: FileState | undefined][]
}

export async function readBatch({ root, layout, files }: Batch): Promise<IndexedFile[]> {
  const read: IndexedFile[] = []
  for (const [file, known] of files) read.push(await readForIndex(root, layout, file, known))
  return read
}

/** Reads one file into what the index keeps. A file that cannot be read gives one problem, and never an error. */
export async function readForIndex(
  root: string,
  layout: ProjectLayout,
  file: ScannedFile,
  known: FileState | undefined,
): Promise<IndexedFile> {
  const read = await readFile(root, layout, file, file.lacksSchema ? undefined : known)
  const [document] = read.content?.documents ?? []
  if (!file.lacksSchema || (document && statesTypeOfFolder(withDefaults(document.data as Partial<Note>)))) return read
  // Not the revision of its bytes, or it would not be parsed once the schema is there.
  return { ...read, revision: 'no note', content: { documents: [], problems: [] } }
}

async function readFile(
  root: string,
  layout: ProjectLayout,
  { path, stamp, skipped }: ScannedFile,
  known: FileState | undefined,
): Promise<IndexedFile> {
  if (skipped) {
    const message = `${path} is skipped: ${skipped}.`
    const problems: Problem[] = [{ code: 'skipped-path', severity: 'warning', message, line: 1 }]
    return { path, stamp, revision: skipped, content: { documents: [], problems } }
  }

  let bytes: Buffer | undefined
  try {
    bytes = readBytes(`${root}/${path}`, path, limitOf(layout, path))
  } catch (error) {
    const { code } = toFailure(error)
    // A denied or failed read may succeed next time with the same stamp.
    return { path, stamp: code === 'io' ? UNSURE : stamp, revision: code, content: failedContent(layout, path, error) }
  }
  if (!bytes) return { path, stamp: UNSURE, revision: 'gone', content: { documents: [], problems: [] } }
  const revision = revisionOf(bytes)
  if (revision === known?.revision) return { path, stamp, revision }
  return { path, stamp, revision, content: await contentOf(layout, path, bytes) }
}

/** What the index would keep of a file with these bytes. Unsaved text is checked through this too. */
export async function contentOf(layout: ProjectLayout, path: string, bytes: Buffer): Promise<FileContent> {
  try {
    if (bytes.length > limitOf(layout, path)) throw tooLarge(path, limitOf(layout, path))
    const { text } = decodeExactly(bytes, path)
    if (isSchemaFile(layout, path)) return await schemaContent(path, text)
    if (!isMarkdown(path)) return stateContent(path, text)
    const inText = await findTextProblems(text)
    if (isNote(layout, path)) {
      const note = readNote(path, text)
      return noteContent(inText.length ? { ...note, problems: withTextProblems(note.problems, inText) } : note)
    }
    const content = isProposal(layout, path) ? proposalContent(path, text) : memoryContent(path, text)
    return { ...content, problems: withTextProblems(content.problems, inText) }
  } catch (error) {
    return failedContent(layout, path, error, decodeText(bytes).text)
  }
}

function isProposal({ vault }: ProjectLayout, path: string): boolean {
  return path.toLowerCase().startsWith(`${vault ?? ''}/${PROPOSALS_FOLDER}/`)
}

function isNote(layout: ProjectLayout, path: string): boolean {
  return isMarkdown(path) && !path.startsWith(`${layout.memory ?? ''}/`) && !isProposal(layout, path)
}

function limitOf(layout: ProjectLayout, path: string): number {
  if (isSchemaFile(layout, path)) return MAX_SCHEMA_BYTES
  return isNote(layout, path) ? MAX_NOTE_BYTES : MAX_JSON_BYTES
}

function failedContent(layout: ProjectLayout, path: string, error: unknown, searchableText?: string): FileContent {
  const { code, message, line = 1 } = toFailure(error)
  const problem: Problem = { code: PROBLEM_CODES[code] ?? 'syntax-error', severity: 'error', message, line }
  if (isSchemaFile(layout, path) && !typeNameProblem(schemaTypeOf(path))) {
    return {
      documents: [schemaDocument({ type: schemaTypeOf(path), path, fields: [], text: null })],
      problems: [problem],
    }
  }
  return isNote(layout, path)
    ? noteContent(unreadableNote(path, problem, searchableText))
    : { documents: [], problems: [problem] }
}

function noteContent(note: Note): FileContent {
  const terms = noteColumns(note)
  const mentions = [...referencesOf(note), ...triggersOf(note), ...originsOf(note)]
  const { id, type } = note
  return {
    documents: [{ kind: 'note', id, type, data: withoutDefaults(note), mentions, terms }],
    problems: [],
  }
}

function originsOf(note: Note): [field: string, target: string][] {
  return (['imported_from', 'import_hashes'] as const).flatMap((field) =>
    note[field].map((target): [string, string] => [field, target]),
  )
}

function proposalContent(path: string, text: string): FileContent {
  const read = readProposal(path, text)
  if ('problem' in read) return { documents: [], problems: [read.problem] }
  return {
    documents: [{ kind: 'proposal', id: read.proposal.id, type: 'proposal', data: read.proposal }],
    problems: [],
  }
}

async function schemaContent(path: string, text: string): Promise<FileContent> {
  // Only a vault that has schemas pays for the validator.
  const { schema, problem } = (await import('../../notes/team/read-schema')).readSchema(path, text)
  return { documents: schema ? [schemaDocument(schema)] : [], problems: problem ? [problem] : [] }
}

function schemaDocument(data: TeamSchema): IndexDocument {
  return { kind: 'schema', id: data.type, type: '', data }
}

function stateContent(path: string, text: string): FileContent {
  if (path.endsWith(SETTINGS_FILE)) {
    return { documents: [{ kind: 'settings', id: '', type: '', data: { text } }], problems: [] }
  }
  if (!path.endsWith(USAGE_FILE)) {
    const { policy, problems } = readPolicy(text, path)
    return { documents: [{ kind: 'policy', id: '', type: '', data: policy }], problems }
  }
  const entries = Object.entries(readUsageIndex(text, path))
  return { documents: entries.map(([id, data]) => ({ kind: 'usage', id, type: '', data })), problems: [] }
}
