import type { Problem } from '../../base/problem'
import { canonicalKey } from '../../notes/front-matter/tree'
import type { Note } from '../../notes/note'
import type { Violation } from '../../notes/team/checker'
import type { Vault } from '../../notes/vault/vault'
import { readingProblems } from './cells'
import type { Column } from './columns'

export type ProblemsOf = (note: Note, column: Column) => Problem[]

/** What is wrong with a cell: its value cannot be read, or the team's schema does not allow it. */
export async function problemFinder({ schemas }: Vault): Promise<ProblemsOf> {
  if (schemas.length === 0) return readingProblems
  const checker = new (await import('../../notes/team/checker')).SchemaChecker(schemas)
  const checked = new WeakMap<Note, Violation[]>()
  return (note, column) => {
    const violations = checked.get(note) ?? checker.violationsOf(note)
    checked.set(note, violations)
    const own = violations.filter(({ field = '' }) => canonicalKey(field) === canonicalKey(column.field))
    return [...readingProblems(note, column), ...own]
  }
}
