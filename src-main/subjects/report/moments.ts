import { unique } from '../../base/text/order'
import type { Context } from '../define'
import { namedPassages, type NamedPassage } from '../rules/named-passages'
import type { EventPlace, Outcome, RecordedEvent } from './events'
import { readEvents } from './read-events'

/** What rules did at one action of an agent. The records of earlier releases have no place. */
export interface RuleMoment extends EventPlace {
  at: string
  rules: { id: string; outcome: Outcome; why: string | null }[]
}

export type MomentCounts = Record<'shown' | 'refused' | 'broken' | 'dismissed', number>

type OfRule = RecordedEvent & { rule: string }

function ruleEvents(root: string): OfRule[] {
  return readEvents(root).events.filter((event): event is OfRule => event.rule !== null)
}

export function momentCounts({ project }: Context): { sessions: [id: string, counts: MomentCounts][] } {
  const bySession = Map.groupBy(ruleEvents(project.root), ({ session }) => session)
  return {
    sessions: [...bySession].map(([id, events]) => {
      const all = momentsOf(events).flatMap(({ rules }) => rules)
      const of = (wanted: Outcome): number => all.filter(({ outcome }) => outcome === wanted).length
      return [id, { shown: of('shown'), refused: of('refused'), broken: of('broken'), dismissed: of('dismissed') }]
    }),
  }
}

/** Oldest first. */
export async function sessionMoments(
  { project }: Context,
  { id }: { id: string },
): Promise<{ moments: RuleMoment[]; passages: NamedPassage[] }> {
  const events = ruleEvents(project.root)
    .filter(({ session }) => session === id)
    .map((event) => ({ ...event, rule: project.vault.nodeOnceNamed(event.rule)?.id ?? event.rule }))
  return { moments: momentsOf(events), passages: await namedPassages(project, unique(events.map(({ rule }) => rule))) }
}

function momentsOf(events: OfRule[]): RuleMoment[] {
  const moments = new Map<string, RuleMoment>()
  for (const { at, moment, files, programs, rule: id, outcome, why = null } of events) {
    const key = JSON.stringify([at, moment, files, programs])
    const found = moments.get(key) ?? { at, moment, files, programs, rules: [] }
    moments.set(key, found)
    // One edit can break a rule in several lines.
    if (!found.rules.some((rule) => rule.id === id && rule.outcome === outcome)) found.rules.push({ id, outcome, why })
  }
  return [...moments.values()]
}
