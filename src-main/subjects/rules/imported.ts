import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { remembered } from '../../notes/vault/note-groups'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import { hashOf } from '../instructions/blocks'
import type { Passage, Rulebook } from './rulebook'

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
export function importedFrom({ index, vault }: Project, rulebook: Rulebook): (passage: Passage) => Imported {
  const sql = `
    SELECT hash.value, documents.id FROM documents, json_each(data, '$.import_hashes') hash
    WHERE kind = 'note' AND documents.type <> 'session' ORDER BY 2`
  const holding = (hash: string): Note[] =>
    (knownIn(vault).idsByHash?.get(hash) ?? []).flatMap(([, id]) => vault.node(id) ?? []).filter(isAdvice)
  return (passage) => {
    const known = (knownIn(vault).idsByHash ??= Map.groupBy(index.rows<[string, string]>(sql), ([hash]) => hash))
    if (known.size === 0) return { notes: [], isWhole: false }
    const ofList = holding(listHashesOf(rulebook).get(passage) ?? '')
    const ofBlocks = passage.blockHashes.map(holding)
    const isWhole = ofList.length > 0 || ofBlocks.every(({ length }) => length > 0)
    return { notes: unique([...ofList, ...ofBlocks.flat()]), isWhole }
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
