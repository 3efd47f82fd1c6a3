import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import { positionsIn } from '../../base/text/positions'
import { isSameValue } from '../../base/text/same-value'
import { setFields, writtenFields } from '../../notes/front-matter/edit'
import { readFrontMatter } from '../../notes/front-matter/read'
import type { Fields } from '../../notes/front-matter/serialize'
import { entryNamed, type Entry } from '../../notes/front-matter/tree'
import type { Note } from '../../notes/note'
import { isRetired, isVouchedFor } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import type { WriteContext } from '../define'
import { hasProposedTriggers } from '../editing/batch-proposals'
import { triggersOfNote } from '../rules/note-triggers'
import { hasTriggers, type Triggers } from '../rules/triggers'
import type { Pending } from './batch'
import type { Stated } from './entry'

/** Nearly every note has keywords, and they do not say when it matters. */
export function pendingNotes(project: Project): Pending[] {
  const proposed = hasProposedTriggers(project)
  return project.vault
    .nodes()
    .filter((note) => note.type !== 'project_profile' && !isRetired(note) && !proposed.has(note.id))
    .filter((note) => !hasTriggers({ ...triggersOfNote(note), keywords: [] }))
    .map(({ id, path, title, summary, body, keywords }) => ({
      id,
      kind: 'note',
      source: path,
      line: 1,
      text: [title, summary || body.trim(), keywords.length > 0 && `Keywords so far: ${keywords.join(', ')}`]
        .filter(Boolean)
        .join('\n'),
      headings: [],
      leadIn: '',
      scope: [],
    }))
}

/** A person may have written a note's triggers by hand, so those that an entry leaves out stay, as do all keywords. */
export function noteTriggersAfter(note: Note, { skip, strong, checks, ...stated }: Stated): Triggers {
  const refuse = (message: string): PkError => new PkError('invalid-input', message)
  if (note.type === 'project_profile') throw refuse("The project's profile takes no triggers.")
  if (skip) throw refuse('A note cannot be skipped. Give it "requests", or have a person archive it.')
  if (strong || checks?.length) throw refuse(`A note's "priority" and "checks" are set in the note, ${note.path}.`)
  const before = triggersOfNote(note)
  return { ...before, ...stated, keywords: unique([...before.keywords, ...(stated.keywords ?? [])]) }
}

/** Edits the note, or gives the fields to propose if the edit needs a person. Throws if the note cannot be edited. */
export function planNote({ draft, actor }: WriteContext, note: Note, after: Triggers): Fields | undefined {
  const text = draft.read(note.path) ?? ''
  const fields = changedFields(text, note, after)
  if (Object.keys(fields).length === 0) return undefined
  const edited = setFields(text, fields, note.path)
  if (actor.kind === 'agent' && isVouchedFor(note)) return fields
  draft.write(note.path, edited)
  return undefined
}

function changedFields(text: string, note: Note, after: Triggers): Fields {
  const before = triggersOfNote(note)
  const changed = (names: Record<string, keyof Triggers>): Fields =>
    Object.fromEntries(
      Object.entries(names)
        .filter(([, key]) => !isSameValue(before[key], after[key]))
        .map(([name, key]) => [name, after[key]]),
    )
  const conditions = changed({ path_prefixes: 'paths', code: 'code', commands: 'commands' })
  const written = writtenFields(text).applies_when
  const kept = typeof written === 'object' && !Array.isArray(written) ? written : undefined
  if (Object.keys(conditions).length > 0 && written && !kept)
    throw new PkError('invalid-input', 'Its "applies_when" is no mapping, and would be lost. Mend the note first.')
  const others = changed({ always: 'always', keywords: 'keywords', requests: 'requests' })
  const { entries } = readFrontMatter(text)
  const parent = entryNamed(entries, 'applies_when')?.value
  const inner = parent?.kind === 'mapping' ? parent.entries : []
  for (const name of ['keywords', 'requests']) if (name in others) refuseUnread(text, note, entryNamed(entries, name))
  for (const name of Object.keys(conditions)) refuseUnread(text, note, entryNamed(inner, name))
  const asSpelt = Object.entries(conditions).map(
    ([name, list]) => [entryNamed(inner, name)?.key ?? name, list] as const,
  )
  return { ...others, ...(asSpelt.length > 0 && { applies_when: { ...kept, ...Object.fromEntries(asSpelt) } }) }
}

/** A list is written anew from what was read of it, so an item that could not be read would be gone. */
function refuseUnread(text: string, { problems, path }: Note, entry: Entry | undefined): void {
  if (!entry) return
  const lineAt = (offset: number): number => positionsIn(text)({ start: offset, end: offset }).line
  const [first, last] = [lineAt(entry.start), lineAt(Math.max(entry.start, entry.value.end - 1))]
  const problem = problems.find(({ code, line }) => code === 'invalid-field' && line >= first && line <= last)
  if (!problem) return
  const message = `A part of "${entry.key}" cannot be read, and would be lost. Mend the note first.`
  throw new PkError('invalid-input', message, { file: path, line: problem.line })
}
