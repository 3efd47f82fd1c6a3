import { readdirSync } from 'node:fs'
import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { canonicalKey } from '../../notes/front-matter/tree'
import { isBuiltInType, schemaPath, typeNameProblem } from '../../notes/layout'
import { lineOf, type Note } from '../../notes/note'
import { readNote } from '../../notes/read-note'
import { isFieldName } from '../../notes/schema'
import { SchemaChecker } from '../../notes/team/checker'
import { readSchema } from '../../notes/team/read-schema'
import type { TeamSchema } from '../../notes/team/team-schema'
import { isMarkdown } from '../../project/index/scan'
import type { Project } from '../../project/project'
import type { Planned, WriteContext } from '../define'
import type { NewField } from './new-field'
import { requireType } from './note-types'
import { newSchemaText, withField } from './schema-text'

export interface SchemaChanged {
  path: string
  /** How many notes the type has. */
  total: number
  /** How many of them would then fail, and how many of those pass now. */
  failing: number
  newlyFailing: number
  /** The first few, those that pass now before the others. */
  examples: { path: string; title: string; line: number }[]
}

const MOST_EXAMPLES = 5
const FIELD_NAME = /^\p{L}[\p{L}\p{M}\p{N}_-]{0,59}$/u

export function addField({ project, draft }: WriteContext, field: NewField): Planned<SchemaChanged> {
  const { vault } = project
  const { type, name } = field
  for (const named of [type, field.target ?? type]) requireType(vault, named)
  const path = project.inVault(schemaPath(type))
  const text = draft.read(path) ?? newSchemaText()
  const before = soundSchema(path, text)
  const refuse = (message: string): PkError => new PkError('invalid-input', message)
  if (!FIELD_NAME.test(name))
    throw refuse(`A field's name starts with a letter, and has only letters, digits, "_" and "-".`)
  if (isFieldName(canonicalKey(name)))
    throw refuse(`pk has its own field "${canonicalKey(name)}". Choose another name.`)
  if (before.fields.some((other) => canonicalKey(other.name) === canonicalKey(name)))
    throw refuse(`This type already has the field "${name}".`)
  if (field.kind === 'choice' && field.values.length === 0) throw refuse('A choice needs at least one value.')

  const edited = withField(text, field)
  const after = soundSchema(path, edited)
  draft.write(path, edited)
  const notes = vault.notes().filter((note) => note.type === type && !note.broken)
  const result = outcome(path, notes, failureUnder(before), failureUnder(after))
  return { result, change: draft.finish(`Add the field ${name} to ${type}`) }
}

export function addType(
  { project, draft }: WriteContext,
  { type: typed, ...words }: { type: string; title?: string; plural?: string; description?: string },
): Planned<SchemaChanged> {
  const type = typed.normalize('NFC')
  const problem = typeNameProblem(type)
  if (problem) throw new PkError('invalid-input', `"${type}" cannot be a type: ${problem}.`)
  if (isBuiltInType(type) || project.vault.schemaOf(type))
    throw new PkError('invalid-input', `The type "${type}" already exists.`)
  const path = project.inVault(schemaPath(type))
  draft.create(path, newSchemaText(words))
  const failure = (note: Note): number | undefined =>
    note.broken ? (note.problems[0]?.line ?? 1) : note.type === type ? undefined : lineOf(note, 'type')
  const result = outcome(path, notesIn(project, `${type}s`), () => undefined, failure)
  return { result, change: draft.finish(`Add the type ${type}`) }
}

/** The line at which a note fails, if it does. */
type Failure = (note: Note) => number | undefined

function failureUnder(schema: TeamSchema): Failure {
  const checker = new SchemaChecker([schema])
  return (note) => checker.violationsOf(note)[0]?.line
}

function outcome(path: string, notes: Note[], before: Failure, after: Failure): SchemaChanged {
  const failing = notes.flatMap((note) => {
    const line = after(note)
    return line === undefined ? [] : { note, line, isNew: before(note) === undefined }
  })
  return {
    path,
    total: notes.length,
    failing: failing.length,
    newlyFailing: failing.filter(({ isNew }) => isNew).length,
    examples: failing
      .toSorted((a, b) => Number(b.isNew) - Number(a.isNew))
      .slice(0, MOST_EXAMPLES)
      .map(({ note, line }) => ({ path: note.path, title: note.title || note.id, line })),
  }
}

function soundSchema(path: string, text: string): TeamSchema {
  const { schema, problem } = readSchema(path, text)
  if (schema && !problem) return schema
  throw new PkError('syntax', `${problem?.message ?? ''} Mend ${path} first.`, { file: path, line: problem?.line })
}

/** The pages that already stand in a folder of the vault, not all of which the index holds until it is a type's. */
function notesIn(project: Project, folder: string): Note[] {
  const { root } = project
  const list = (path: string): string[] =>
    (unlessUnreadable(() => readdirSync(resolveInside(root, path), { withFileTypes: true })) ?? [])
      .filter(({ name }) => !name.startsWith('.'))
      .flatMap((entry) => {
        const child = `${path}/${entry.name}`
        return entry.isDirectory() ? list(child) : entry.isFile() && isMarkdown(child) ? child : []
      })
  return list(project.inVault(folder)).map((path) =>
    readNote(path, unlessUnreadable(() => readProjectText(root, path)) ?? ''),
  )
}
