import type { OutlineEntry } from '../../app/outline'

/** In the order shown. What needs a person comes first; history comes last. */
const GROUPS = [
  'broken',
  'practice',
  'option',
  'rule',
  'context',
  'constraint',
  'incubating',
  'memory',
  'session',
  'retired',
  'unknown',
] as const
export type Group = (typeof GROUPS)[number]

export type TreeRow =
  | { kind: 'group'; key: string; group: Group; count: number; open: boolean }
  | { kind: 'note'; key: string; group?: Group; entry: OutlineEntry }

/** The project's profile stands above the groups. */
export function groupOf({ broken, type, state, maturity }: OutlineEntry): Group | undefined {
  if (broken) return 'broken'
  if (type === 'project_profile') return undefined
  if (type === 'memory' || type === 'session') return type
  if (state !== 'active' && state !== 'promotion_candidate') return 'retired'
  if (maturity === 'incubating') return 'incubating'
  return GROUPS.find((group) => group === type) ?? 'unknown'
}

export function groupEntries(entries: OutlineEntry[], language: string): Map<Group | undefined, OutlineEntry[]> {
  const { compare } = new Intl.Collator(language, { numeric: true })
  const groups = Map.groupBy(entries, groupOf)
  for (const [group, members] of groups) {
    // A session's file name starts with its date, so this puts the newest first.
    members.sort(group === 'session' ? (a, b) => compare(b.path, a.path) : (a, b) => compare(a.title, b.title))
  }
  return groups
}

export function treeRows(groups: Map<Group | undefined, OutlineEntry[]>, isOpen: (group: Group) => boolean): TreeRow[] {
  const notesIn = (group?: Group): TreeRow[] =>
    (groups.get(group) ?? []).map((entry) => ({ kind: 'note', key: entry.path, group, entry }))
  return [
    ...notesIn(undefined),
    ...GROUPS.flatMap((group): TreeRow[] => {
      const count = groups.get(group)?.length
      const open = isOpen(group)
      return count ? [{ kind: 'group', key: group, group, count, open }, ...(open ? notesIn(group) : [])] : []
    }),
  ]
}
