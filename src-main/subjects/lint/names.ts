import { MAX_SLIP, nearest } from '../../base/text/nearest'
import { isNode, stemOf } from '../../notes/layout'
import type { Note } from '../../notes/note'
import type { Relation } from '../../notes/team/team-schema'
import type { KeysOf } from '../../notes/vault/note-groups'
import { replaceOnLine } from './repairs'
import type { LintFacts, Repair } from './rule'

const caseless = (name: string): string => name.normalize('NFC').toLowerCase()

const byId: KeysOf = (note) => [caseless(note.id)]
const byFileName: KeysOf = (note) => [caseless(stemOf(note.path))]
const byLabel: KeysOf = (note) => [note.title, ...note.aliases].map(caseless)
const byIdLength: KeysOf = (note) => (isNode(note) ? [String(note.id.length)] : [])
const byPracticeIfBroken: KeysOf = ({ broken, practice }) => (broken && practice ? [practice] : [])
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

export function hasBrokenOption(facts: LintFacts, { id, option_ids }: Note): boolean {
  return option_ids.some((option) => isBrokenNote(facts, option)) || facts.groups.get(byPracticeIfBroken, id).length > 0
}

export function onlyOne(notes: readonly Note[]): Note | undefined {
  return notes.length === 1 ? notes[0] : undefined
}

/** The one node that an unknown id must mean: it had that id before, or has it in another letter case. */
export function renamedTo(facts: LintFacts, id: string): Note | undefined {
  return onlyOne(facts.vault.referring('former_ids', id)) ?? onlyOne(withIdInAnyCase(facts, id).filter(isNode))
}

/** The other node whose id this name is a slip for. */
export function nearestNode(
  { groups }: LintFacts,
  from: Note,
  name: string,
  types?: readonly string[],
): Note | undefined {
  const lengths = Array.from({ length: 2 * MAX_SLIP + 1 }, (_, n) => String(name.length - MAX_SLIP + n))
  const nodes = lengths
    .flatMap((length) => groups.get(byIdLength, length))
    .filter(({ path, type }) => path !== from.path && (types?.includes(type) ?? true))
  const id = nearest(
    name,
    nodes.map((node) => node.id),
  )
  return nodes.find((node) => node.id === id)
}

/** What an unknown id in a field should be, with the repair that says so. A slip is only a guess. */
export function repointing(
  facts: LintFacts,
  note: Note,
  { field, id, targets, line }: Omit<Relation, 'kind'>,
  all: Relation[] = [],
): { meant?: Note; repair?: Repair } {
  const renamed = renamedTo(facts, id)
  const meant = renamed ?? nearestNode(facts, note, id, targets.length > 0 ? targets : undefined)
  // The field may already name the new id too, and a note cannot be its own relation.
  if (!meant || meant.id === note.id || all.some((other) => other.field === field && other.id === meant.id))
    return { meant }
  const edits: Repair['edits'] = (text) => replaceOnLine(text, line, id, meant.id)
  return { meant, repair: { title: `Change to ${meant.id}`, suggestion: !renamed, edits } }
}
