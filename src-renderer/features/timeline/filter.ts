import type { Output } from '../../../src-main/operations/table'
import { fold } from '../../app/palette/rank'

export type Session = Output<'timeline'>['items'][number]

export const KINDS = {
  all: () => true,
  withProposals: ({ note }) => !!note?.derived_nodes.length,
  withRejections: ({ note }) => !!note?.rejected_nodes.length,
  recovered: ({ journal }) => !!journal?.recovered,
} satisfies Record<string, (session: Session) => boolean>

export interface Filter {
  query: string
  kind: keyof typeof KINDS
  agent: string
  branch: string
}

export const NO_FILTER: Filter = { query: '', kind: 'all', agent: '', branch: '' }

/** Everything that a session shows, with the titles of the notes that it names. */
export function searchableText(
  { id, title, date, journal, note }: Session,
  titleOf: (id: string) => string | undefined,
): string {
  const ids = note ? [...note.adopted_nodes, ...note.rejected_nodes, ...note.derived_nodes] : []
  const texts = [
    [id, title, date, ...ids, ...ids.map(titleOf)],
    journal && [journal.request, journal.done, journal.verified, journal.notDone, journal.next],
    note && [note.topic, note.task_text, note.decision_summary, note.agent, note.branch, ...note.touched_files],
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
      (!agent || session.note?.agent === agent) &&
      (!branch || session.note?.branch === branch) &&
      words.every((word) => textOf(session).includes(word)),
  )
}
