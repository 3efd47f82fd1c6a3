import { stemOf } from '../../notes/layout'
import { isNode, type Note } from '../../notes/note'
import type { KeysOf } from '../../notes/vault/note-groups'
import { replaceItem } from './repairs'
import type { LintFacts, Repair } from './rule'

const caseless = (name: string): string => name.normalize('NFC').toLowerCase()

const byId: KeysOf = (note) => [caseless(note.id)]
const byFileName: KeysOf = (note) => [caseless(stemOf(note.path))]
const byLabel: KeysOf = (note) => [note.title, ...note.aliases].map(caseless)
const byPath: KeysOf = (note) => [note.path.normalize('NFC')]

export function withIdInAnyCase({ groups }: Pick<LintFacts, 'groups'>, id: string): readonly Note[] {
  return groups.get(byId, caseless(id))
}

export function withFileName({ groups }: Pick<LintFacts, 'groups'>, name: string): readonly Note[] {
  return groups.get(byFileName, caseless(name))
}

export function withTitleOrAlias({ groups }: LintFacts, label: string): readonly Note[] {
  return groups.get(byLabel, caseless(label))
}

export function noteAt({ groups }: LintFacts, path: string): Note | undefined {
  return groups.get(byPath, path.normalize('NFC'))[0]
}

/** A broken note has a finding of its own, so references to it are not reported as dangling too. */
export function isBrokenNote(facts: LintFacts, id: string): boolean {
  const note = facts.vault.note(id)
  return note ? note.broken : withFileName(facts, id).some(({ broken }) => broken)
}

export function onlyOne(notes: readonly Note[]): Note | undefined {
  return notes.length === 1 ? notes[0] : undefined
}

/** The one node that an unknown id must mean: it had that id before, or has it in another letter case. */
export function renamedTo(facts: LintFacts, id: string): Note | undefined {
  return onlyOne(facts.vault.referring('former_ids', id)) ?? onlyOne(withIdInAnyCase(facts, id).filter(isNode))
}

export function repointing(note: Note, field: string, id: string, meant: Note | undefined): Repair | undefined {
  return meant && { title: `Change to ${meant.id}`, edits: (text) => replaceItem(text, note, field, id, meant.id) }
}
