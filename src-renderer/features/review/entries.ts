import { unique } from '../../../src-main/base/text/order'
import type { DriftCommit, DriftDetail } from '../../../src-main/subjects/drift/drift'
import type { ReviewItem } from '../../../src-main/subjects/review/review-items'
import type { ProjectEntry } from '../../../src-main/studio/contract'

/** One thing that awaits a decision, in one project. */
export interface Entry {
  key: string
  project: ProjectEntry
  item: ReviewItem
  /** Of a drifted note, once they are known: each citation's old and new code. */
  details?: DriftDetail[]
}

/** Entries of one kind in one project. Drifted notes are split further, by what changed their code. */
export interface Group {
  key: string
  project: ProjectEntry
  kind: ReviewItem['kind']
  cause?: DriftCommit | 'uncommitted'
  entries: Entry[]
}

export type Row = { key: string; group: Group; entry?: Entry }

/** What is already misleading agents comes first, and housekeeping last. */
const KINDS: ReviewItem['kind'][] = [
  'conflict',
  'drift',
  'source',
  'edit',
  'note',
  'duplicate',
  'promotion',
  'eviction',
]

/** Options follow the practice whose verdict they share, so that the first key meets the whole decision. */
function withPracticesFirst(items: ReviewItem[]): ReviewItem[] {
  const proposed = new Map(items.filter(({ kind }) => kind === 'note').map((item) => [item.ids[0], item]))
  const optionsOf = ({ options = [] }: ReviewItem): ReviewItem[] => options.flatMap(({ id }) => proposed.get(id) ?? [])
  const following = new Set(items.flatMap(optionsOf))
  return unique(items.filter((item) => !following.has(item)).flatMap((item) => [item, ...optionsOf(item)]))
}

export function entriesOf(project: ProjectEntry, items: ReviewItem[], details: DriftDetail[] = []): Entry[] {
  const byNote = Map.groupBy(details, ({ node_id }) => node_id)
  return withPracticesFirst(items).map((item) => ({
    key: [project.id, item.kind, ...item.ids].join(' '),
    project,
    item,
    details: item.kind === 'drift' ? byNote.get(item.ids[0]) : undefined,
  }))
}

function timeOf(cause: Group['cause']): number {
  return cause === 'uncommitted' ? Number.MAX_SAFE_INTEGER : cause ? Date.parse(cause.date) : 0
}

/** A note is verified as a whole, so it is listed once, under the latest change to its code. */
function causeOf({ details = [] }: Entry): Group['cause'] {
  return details
    .map(({ commit, uncommitted }): Group['cause'] => (uncommitted ? 'uncommitted' : (commit ?? undefined)))
    .sort((a, b) => timeOf(b) - timeOf(a))[0]
}

/** Projects keep the order in which their entries come. */
export function groupsOf(entries: Entry[]): Group[] {
  const groups = new Map<string, Group>()
  for (const entry of entries) {
    const { project, item } = entry
    const cause = causeOf(entry)
    const key = ['group', project.id, item.kind, typeof cause === 'object' ? cause.commit : cause].join(' ')
    if (!groups.has(key)) groups.set(key, { key, project, kind: item.kind, cause, entries: [] })
    groups.get(key)?.entries.push(entry)
  }
  return [...Map.groupBy(groups.values(), ({ project }) => project.id).values()].flatMap((ofProject) =>
    ofProject.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || timeOf(b.cause) - timeOf(a.cause)),
  )
}

export function rowsOf(groups: Group[], folded: ReadonlySet<string>): Row[] {
  return groups.flatMap((group) => [
    { key: group.key, group },
    ...(folded.has(group.key) ? [] : group.entries.map((entry) => ({ key: entry.key, group, entry }))),
  ])
}

/** The note that an entry is about. An edit's first id is that of its proposal. */
export function noteIdOf({ kind, ids: [first, second] }: ReviewItem): string {
  return kind === 'edit' ? (second ?? first) : first
}
