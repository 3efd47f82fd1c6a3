import { compareText } from '../../../src-main/base/text/order'
import type { Output } from '../../../src-main/operations/table'
import { fold } from '../../app/palette/rank'

export type Session = Output<'timeline'>['items'][number]
export type Decision = Output<'timeline'>['decisions'][number]
export type Passage = Output<'timeline'>['passages'][number]
export type MomentCounts = Output<'momentCounts'>['sessions'][number][1]

export type SessionCommit = Output<'sessionCommits'>['sessions'][number][1][number]

export const KINDS = {
  all: () => true,
  withProposals: (session) => proposedBy(session).length > 0,
  withRejections: ({ note }) => !!note?.rejected_nodes.length,
  recovered: ({ journal }) => !!journal?.recovered,
  unfinished: ({ local }) => !!local,
} satisfies Record<string, (session: Session) => boolean>

export interface Filter {
  query: string
  kind: keyof typeof KINDS
  agent: string
  branch: string
}

export const NO_FILTER: Filter = { query: '', kind: 'all', agent: '', branch: '' }

export function factOf({ note, local, past }: Session, key: 'agent' | 'branch'): string | null {
  return local?.[key] ?? note?.[key] ?? past?.[key] ?? null
}

export function deliveredTo({ note, local }: Session): string[] {
  return [...new Set([...(note?.delivered_nodes ?? []), ...(local?.delivered ?? [])])]
}

export function proposedBy({ note }: Session): string[] {
  return [...new Set([...(note?.derived_nodes ?? []), ...(note?.proposed_edits ?? [])])]
}

/** Everything that a session shows, with the titles of the notes that it names. */
export function searchableText(
  session: Session,
  commits: SessionCommit[],
  titleOf: (id: string) => string | undefined,
): string {
  const { id, title, date, journal, note, local, past } = session
  const ids = [note?.adopted_nodes, note?.rejected_nodes, proposedBy(session), deliveredTo(session)].flatMap(
    (list) => list ?? [],
  )
  const texts = [
    [id, title, date, ...ids, ...ids.map(titleOf)],
    journal && [journal.request, journal.done, journal.verified, journal.notDone, journal.next],
    note && [note.topic, note.task_text, note.decision_summary, note.agent, note.branch, ...note.touched_files],
    local && [local.request, local.agent, local.branch, ...local.notes, ...local.files],
    past && [past.request, past.agent, past.branch],
    commits.flatMap(({ commit, subject }) => [commit.slice(0, 12), subject]),
    note?.continuations.map((later) => later.decision_summary),
  ]
  return fold(texts.flat().join('\n'))
}

export function filterSessions(
  sessions: Session[],
  { query, kind, agent, branch }: Filter,
  textOf: (session: Session) => string,
): Session[] {
  const words = fold(query).split(/\s+/).filter(Boolean)
  return sessions.filter(
    (session) =>
      KINDS[kind](session) &&
      (!agent || factOf(session, 'agent') === agent) &&
      (!branch || factOf(session, 'branch') === branch) &&
      words.every((word) => textOf(session).includes(word)),
  )
}

/** Newest first, with a day's decisions below its sessions. A filter that only sessions can meet hides decisions. */
export function withDecisions(
  sessions: Session[],
  decisions: Decision[],
  { query, kind, agent, branch }: Filter,
): (Session | Decision)[] {
  if (kind !== 'all' || agent || branch) return sessions
  const words = fold(query).split(/\s+/)
  const found = decisions.filter(({ id, date, title, decision }) => {
    const text = fold([id, date, title, decision].join('\n'))
    return words.every((word) => text.includes(word))
  })
  const day = ({ date }: Session | Decision): string => (date && /^\d{4}-\d\d-\d\d$/.test(date) ? date : '')
  return [...sessions, ...found].sort((a, b) => compareText(day(b), day(a)))
}
