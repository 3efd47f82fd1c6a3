import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { remembered } from '../../notes/vault/note-groups'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import { outdatedBy } from './source-changes'
import { hashOf } from '../instructions/blocks'
import { isPointed, isStrong, type FiredRule, type Rule } from './rule'
import type { Passage, Rulebook } from './rulebook'
import { isCurated } from './triggers'

/** What `pk import` made of a passage. */
export interface Imported {
  /** The live notes that hold any of it. The passage is never given beside one of them. */
  notes: Note[]
  /** They hold all of it, so they are given in its place. */
  isWhole: boolean
}

const LIST_ITEM = /^\s*(?:[-+*]|\d+[.)])\s/
const CODE_AFTER_LIST = /\n(?:```|~~~)[^]*/

const knownIn = remembered<Vault, { idsByHash?: Map<string, [hash: string, id: string][]> }>(() => ({}))

/** So that a rule which was imported from a source is given once. */
export function importedFrom(project: Project, rulebook: Rulebook): (passage: Passage) => Imported {
  const { index, vault } = project
  const isOutdated = outdatedBy(project, rulebook)
  const sql = `
    SELECT target, id FROM mentions CROSS JOIN documents USING (document)
    WHERE field = 'import_hashes' AND +kind = 'note' AND +type <> 'session' ORDER BY 2`
  const holding = (hash: string): Note[] =>
    (knownIn(vault).idsByHash?.get(hash) ?? [])
      .flatMap(([, id]) => vault.node(id) ?? [])
      .filter((note) => isAdvice(note) && !isOutdated(note))
  return (passage) => {
    const known = (knownIn(vault).idsByHash ??= Map.groupBy(index.rows<[string, string]>(sql), ([hash]) => hash))
    if (known.size === 0) return { notes: [], isWhole: false }
    const ofList = holding(listHashesOf(rulebook).get(passage) ?? '')
    const ofBlocks = passage.blockHashes.map(holding)
    const isWhole = ofList.length > 0 || ofBlocks.every(({ length }) => length > 0)
    return { notes: unique([...ofList, ...ofBlocks.flat()]), isWhole }
  }
}

/** An imported note and its passage are one rule. Whatever gives rules asks this, so that it gives each once. */
export class SameRules {
  readonly importOf: (passage: Passage) => Imported
  private passagesByNote: Map<string, Passage[]> | undefined

  constructor(
    project: Project,
    private readonly rulebook: Rulebook,
  ) {
    this.importOf = importedFrom(project, rulebook)
  }

  /** Whether these ids name the rule, in either of its forms. Two passages of one note are still two rules. */
  isAmong(rule: Rule | { kind: 'decision'; decision: { id: string } }, ids: ReadonlySet<string>): boolean {
    if (rule.kind === 'decision') return ids.has(rule.decision.id)
    const forms =
      rule.kind === 'note'
        ? [rule.note, ...this.passagesOf(rule.note)]
        : [rule.passage, ...this.importOf(rule.passage).notes]
    return forms.some(({ id }) => ids.has(id))
  }

  /**
   * The note's paths are only its source's scope, so a curated passage decides for both, unless the note has since
   * been made strong or given code or commands of its own.
   */
  onceEach(fired: FiredRule[]): FiredRule[] {
    const dropped = new Set<FiredRule>()
    for (const rule of fired) {
      const twins = rule.kind === 'note' ? this.passagesOf(rule.note) : []
      if (!twins.some(({ curation }) => isCurated(curation))) continue
      const firedTwins = fired.filter((other) => other.kind === 'passage' && twins.includes(other.passage))
      const speaksForItself = rule.kind === 'note' && (rule.note.always || isPointed(rule)) && firedTwins.length === 0
      for (const loser of isStrong(rule) || speaksForItself ? firedTwins : [rule]) dropped.add(loser)
    }
    return fired.filter((rule) => !dropped.has(rule))
  }

  private passagesOf({ id, import_hashes }: Note): Passage[] {
    if (import_hashes.length === 0) return []
    if (!this.passagesByNote) {
      const byNote = (this.passagesByNote = new Map<string, Passage[]>())
      for (const passage of this.rulebook.passages)
        for (const note of this.importOf(passage).notes) byNote.set(note.id, [...(byNote.get(note.id) ?? []), passage])
    }
    return this.passagesByNote.get(id) ?? []
  }
}

/** A note may hold a whole list, and names it by one hash. Each of its items is a passage. */
const listHashesOf = remembered(({ passages }: Rulebook) => {
  const lists: Passage[][] = []
  for (const [n, passage] of passages.entries()) {
    if (!LIST_ITEM.test(passage.text)) continue
    const list = lists.at(-1)
    const last = list?.at(-1)
    const follows = last && last === passages[n - 1] && last.path === passage.path && passage.line <= last.endLine + 2
    if (follows) list?.push(passage)
    else lists.push([passage])
  }
  return new Map(
    lists.flatMap((items) => {
      const hash = hashOf({ text: items.map(({ text }) => text.replace(CODE_AFTER_LIST, '')).join('\n') })
      return items.map((item): [Passage, string] => [item, hash])
    }),
  )
})
