import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import { composeNode, writeSections } from '../../notes/authoring/compose'
import type { Fields } from '../../notes/front-matter/serialize'
import { bareId } from '../../notes/ids'
import { notePath } from '../../notes/layout'
import type { Note } from '../../notes/note'
import { readNote } from '../../notes/read-note'
import { RELATION_FIELDS } from '../../notes/references'
import { NOTE_FIELDS } from '../../notes/schema'
import { foldStatement, type DuplicateReason } from '../../notes/vault/duplicates'
import { createNode, requireSafeId } from '../editing/nodes'
import { requireCreatable } from '../schemas/note-types'
import { firstText, type NewNoteInput } from './input'
import { generateId, permittedFields, type Recording } from './recording'
import { namesake, repeatsInProject } from './repeats'

/** A new note that was not written, because the vault has it already. */
export interface RepeatedNote {
  title: string
  existingId: string
  reason: DuplicateReason | 'same-id'
  /** A person turned the existing note down. */
  rejected: boolean
  rejectedReason: string | null
}

/** The id of the note that a name stands for: an id, a former id, or the title of a new note. */
export type Resolve = (name: string, types?: readonly string[]) => string | undefined

export interface NewNotes {
  created: string[]
  repeated: (RepeatedNote & { given: NewNoteInput })[]
  resolve: Resolve
}

interface Entry {
  given: NewNoteInput
  at: string
  id: string
  repeats?: { other: Note; reason: RepeatedNote['reason'] }
}

export function planNewNotes(recording: Recording, inputs: NewNoteInput[]): NewNotes {
  for (const [n, { type }] of inputs.entries())
    requireCreatable(recording.project.vault, type, `incubatingNodes[${n}].type`)
  const entries = identify(inputs)
  const resolve: Resolve = (written, types) => {
    const name = bareId(written)
    const existing = recording.project.vault.nodeOnceNamed(name)
    const titled = ({ given }: Entry): boolean => given.title.trim() === name && (types?.includes(given.type) ?? true)
    const entry = entries.find(({ id }) => id === name) ?? (existing ? undefined : entries.find(titled))
    return entry ? (entry.repeats?.other.id ?? entry.id) : existing?.id
  }
  // Whether an option is a repeat depends on its practice, which may be one itself.
  for (const entry of entries.toSorted(
    (a, b) => Number(a.given.type === 'option') - Number(b.given.type === 'option'),
  )) {
    entry.repeats = repeatOf(recording, entry, resolve)
  }
  const fresh = entries.filter(({ repeats }) => !repeats)
  for (const entry of fresh) create(recording, entry, resolve)
  const repeated = entries.flatMap(({ given, repeats }) => {
    if (!repeats) return []
    const { id: existingId, review_status, rejected_reason: rejectedReason } = repeats.other
    const rejected = review_status === 'rejected'
    return { given, title: given.title, existingId, reason: repeats.reason, rejected, rejectedReason }
  })
  return { created: fresh.map(({ id }) => id), repeated, resolve }
}

/** The fields with each relation as an id. One that names no note is kept, and reported. */
export function withResolvedRelations({ warnings }: Recording, fields: Fields, at: string, resolve: Resolve): Fields {
  const resolved = { ...fields }
  for (const field of RELATION_FIELDS) {
    const idOf = (name: string): string => {
      const id = resolve(name, NOTE_FIELDS[field].targets)
      if (!id) warnings.push(`${at}.${field}: no note has the id "${name}".`)
      return id ?? name
    }
    const value = fields[field]
    if (value && typeof value === 'string') resolved[field] = idOf(value)
    if (Array.isArray(value)) resolved[field] = unique((value as string[]).map(idOf))
  }
  return resolved
}

function identify(inputs: NewNoteInput[]): Entry[] {
  const seen = new Map<string, string>()
  return inputs.map((given, n) => {
    const at = `incubatingNodes[${n}]`
    const supplied = firstText(given.id)?.normalize('NFC')
    const id = supplied ? requireSafeId(supplied, `${at}.id`) : generateId(given.type, given.title)
    const keys = {
      id: id.toLowerCase(),
      title: JSON.stringify([given.type, given.practice, foldStatement(given.title) || id]),
    }
    for (const [field, key] of Object.entries(keys)) {
      const first = seen.get(key)
      if (first) throw new PkError('invalid-input', `${at}.${field}: ${first} has the same ${field}.`)
      seen.set(key, at)
    }
    return { given, at, id }
  })
}

function repeatOf({ project, warnings }: Recording, { given, at, id }: Entry, resolve: Resolve): Entry['repeats'] {
  const { vault } = project
  const sameId = vault.note(id) ?? vault.nodeOnceNamed(id) ?? namesake(project, id)
  if (sameId?.type === 'session') throw new PkError('invalid-input', `${at}.id: "${id}" is the id of a session.`)
  if (sameId) return { other: sameId, reason: 'same-id' }

  const { type, title, summary, keywords } = given
  const path = project.inVault(notePath(type, id, 'incubating'))
  const note = readNote(path, composeNode(path, { id, type, title, summary, keywords }))
  const practice = typeof given.practice === 'string' ? resolve(given.practice, ['practice']) : undefined
  const repeats = repeatsInProject(project, note).filter(
    ({ other }) => !practice || !other.practice || other.practice === practice,
  )
  // Rival answers to one question share their keywords, so that alone does not make a repeat.
  const certain = repeats.filter(({ reason }) => reason !== 'high-keyword-overlap')
  const [similar] = certain.length ? [] : repeats
  if (similar) warnings.push(`${at}: its keywords are those of "${similar.other.id}", which it may repeat.`)
  return certain.find(({ other }) => other.review_status === 'rejected') ?? certain[0]
}

function create(recording: Recording, { given, at, id }: Entry, resolve: Resolve): void {
  const { body, why, ...rest } = given
  const fields = withResolvedRelations(recording, permittedFields(recording, rest, at), at, resolve)
  const session_refs = unique([...((fields.session_refs ?? []) as string[]), recording.sessionId])
  const { type } = given
  const path = createNode(
    recording,
    { status: 'active', ...fields, id, type, title: given.title.trim(), maturity: 'incubating', session_refs },
    [body?.trim(), writeSections([['Why', why]])].filter(Boolean).join('\n\n'),
  )
  recording.citing.push(path)
}
