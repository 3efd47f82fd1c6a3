import { FILED_TYPES } from '../../../src-main/notes/layout'
import { isInUse } from '../../../src-main/subjects/review/fitting-verdicts'
import type { OutlineEntry } from '../../app/outline'
import { SOURCE_TYPE } from '../../ui/node-types'

/** In the order shown. What needs a person comes first; history comes last. */
const GROUPS = ['broken', SOURCE_TYPE, ...FILED_TYPES, 'incubating', 'memory', 'session', 'retired', 'unknown'] as const
/** Any other name is a type of the team's. Those follow the built-in types. */
export type Group = (typeof GROUPS)[number] | (string & {})
const OPEN_AT_FIRST: Group[] = [SOURCE_TYPE, 'practice', 'rule', 'incubating', 'memory']
const LONGEST_OPEN = 200

export type TreeRow =
  | { kind: 'group'; key: string; group: Group; count: number; open: boolean }
  | { kind: 'note'; key: string; group?: Group; entry: OutlineEntry }

/** The project's profile stands above the groups. */
export function groupOf(entry: OutlineEntry): Group | undefined {
  const { broken, type, maturity } = entry
  if (broken) return 'broken'
  if (type === 'project_profile') return undefined
  if (type === 'memory' || type === 'session') return type
  if (!isInUse(entry)) return 'retired'
  if (maturity === 'incubating') return 'incubating'
  return type
}

/** A long group would push all the others out of sight. */
function startsOpen(group: Group, count: number): boolean {
  return group === 'broken' || (OPEN_AT_FIRST.includes(group) && count <= LONGEST_OPEN)
}

/** Sources about the whole project come before those of a package. */
function depthOf({ type, path }: OutlineEntry): number {
  return Number(type === SOURCE_TYPE && path.includes('/'))
}

/** Only open groups are sorted, which is most of the work in a large vault. */
export function treeRows(
  entries: OutlineEntry[],
  language: string,
  opened: Partial<Record<Group, boolean>>,
): TreeRow[] {
  const collator = new Intl.Collator(language, { numeric: true })
  const groups = Map.groupBy(entries, groupOf)
  const teamGroups = [...groups.keys()]
    .flatMap((group) => (group && !GROUPS.some((known) => known === group) ? group : []))
    .sort(collator.compare)
  const notesIn = (group?: Group): TreeRow[] =>
    (groups.get(group) ?? [])
      // A session's file name starts with its date, so this puts the newest first.
      .sort((a, b) =>
        group === 'session'
          ? collator.compare(b.path, a.path)
          : depthOf(a) - depthOf(b) || collator.compare(a.title, b.title),
      )
      .map((entry) => ({ kind: 'note', key: entry.path, group, entry }))
  return [
    ...notesIn(undefined),
    ...GROUPS.flatMap((group): Group[] => (group === 'incubating' ? [...teamGroups, group] : [group])).flatMap(
      (group): TreeRow[] => {
        const count = groups.get(group)?.length ?? 0
        const open = opened[group] ?? startsOpen(group, count)
        return count ? [{ kind: 'group', key: group, group, count, open }, ...(open ? notesIn(group) : [])] : []
      },
    ),
  ]
}
