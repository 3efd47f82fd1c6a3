import { unique } from '../../base/text/order'
import type { Context } from '../define'
import { namedPassages, type NamedPassage } from '../rules/named-passages'
import { localSessions } from './live/sessions'
import { timelineDecisions, timelineOf, withLocalSessions, type TimelineDecision, type TimelineItem } from './timeline'

export async function timeline({
  project,
  now,
}: Context): Promise<{ items: TimelineItem[]; decisions: TimelineDecision[]; passages: NamedPassage[] }> {
  const { sessions } = await localSessions(project, now)
  const items = withLocalSessions(timelineOf(project), sessions)
  // A rename leaves these lists as they were written.
  const present = (ids: string[]): string[] => unique(ids.map((id) => project.vault.nodeOnceNamed(id)?.id ?? id))
  for (const { note, local } of items) {
    if (local) local.delivered = present(local.delivered)
    if (note) for (const list of ['delivered_nodes', 'proposed_edits'] as const) note[list] = present(note[list])
  }
  const told = items.flatMap(({ note, local }) => [...(note?.delivered_nodes ?? []), ...(local?.delivered ?? [])])
  return { items, decisions: timelineDecisions(project), passages: await namedPassages(project, unique(told)) }
}
