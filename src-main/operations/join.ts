import type { Operation } from '../subjects/define'

type Joined<Groups> = Groups extends [infer First, ...infer Rest] ? First & Joined<Rest> : unknown

/** One table from each subject's entries. A repeated name is an error, where a spread would keep the later entry. */
export function joinOperations<Groups extends Record<string, Operation>[]>(...groups: Groups): Joined<Groups> {
  const entries = groups.flatMap((group) => Object.entries(group))
  const repeated = entries.find(([name], n) => entries.findIndex(([other]) => other === name) !== n)
  if (repeated) throw new Error(`Two subjects have an operation named "${repeated[0]}".`)
  return Object.fromEntries(entries) as Joined<Groups>
}
