import { excerpt, oneLine } from '../../base/text/excerpt'
import { compareIds } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { isRetired, isVouchedFor } from '../../notes/vault/ranking'
import type { Context } from '../define'
import { triggersOfNote } from '../rules/note-triggers'
import { placeOf, rulebookOf, type Passage } from '../rules/rulebook'
import { hasTriggers, isEnforced } from '../rules/triggers'
import type { Outcome, RecordedEvent } from './events'
import { readEvents } from './read-events'
import { suggester, type Suggestion, type Tracked } from './suggestions'

export interface RuleReport extends Record<Outcome, number> {
  id: string
  kind: 'note' | 'passage'
  title: string
  /** A note's path, or a passage's `path:line`. */
  place: string
  strong: boolean
  /** In how many it did anything. */
  sessions: number
  tokens: number
  neverFired: boolean
  lastAt: string | null
}

export interface Report {
  /** The busiest first. */
  rules: RuleReport[]
  /** An estimate, for all that pk added: also the brief, and rules that have gone since. */
  tokens: number
  sessions: number
  /** When the first and the last counted event happened. */
  from: string | null
  to: string | null
  suggestions: Suggestion[]
  warnings: string[]
}

const DAY_MS = 24 * 3600 * 1000
const TITLE_LENGTH = 80

export async function report({ project, now }: Context, { since }: { since?: number }): Promise<Report> {
  const { vault, root } = project
  const { events: all, damaged, warnings } = readEvents(root)
  const start = since === undefined ? -Infinity : now.getTime() - since * DAY_MS
  const events = all.filter(({ at }) => Date.parse(at) >= start)
  const byName = Map.groupBy(events, ({ rule }) => rule)
  const presentId = new Map([...byName.keys()].map((name) => [name, (name && vault.nodeOnceNamed(name)?.id) ?? name]))
  const byRule = Map.groupBy(events, ({ rule }) => presentId.get(rule))

  const notes = vault.nodes().filter((note) => !isRetired(note) && (note.type === 'rule' || byRule.has(note.id)))
  const passages = (await rulebookOf(project)).passages.filter(
    ({ id, curation }) => hasTriggers(curation) || isEnforced(curation) || byRule.has(id),
  )
  const tracked = [...notes.map(ofNote), ...passages.map(ofPassage)]
    .map((rule) => ({ rule, row: rowOf(rule, byRule.get(rule.id) ?? []) }))
    .sort((a, b) => activityOf(b.row) - activityOf(a.row) || compareIds(a.row.id, b.row.id))
  const suggest = suggester(root, events)

  return {
    rules: tracked.map(({ row }) => row),
    tokens: tokensOf(events),
    sessions: sessionsOf(events),
    from: events[0]?.at ?? null,
    to: events.at(-1)?.at ?? null,
    suggestions: tracked.flatMap(({ rule, row }) => suggest(rule, row)),
    warnings: damaged > 0 ? [...warnings, `Damaged lines in the records were skipped: ${damaged}.`] : warnings,
  }
}

const tokensOf = (events: RecordedEvent[]): number => events.reduce((sum, { tokens = 0 }) => sum + tokens, 0)
const sessionsOf = (events: RecordedEvent[]): number => new Set(events.map(({ session }) => session)).size
const activityOf = ({ shown, refused, broken }: RuleReport): number => shown + refused + broken

function ofNote(note: Note): Tracked {
  const { id, path, title, priority, checks } = note
  const standing = { approved: isVouchedFor(note), strong: priority === 'strong', checked: checks.length > 0 }
  const kind = { kind: 'note', isRule: note.type === 'rule' } as const
  return { id, ...kind, title, path, place: path, triggers: triggersOfNote(note), ...standing }
}

function ofPassage(passage: Passage): Tracked {
  const { id, path, text, curation } = passage
  const standing = { approved: true, strong: curation.strong, checked: curation.checks.length > 0 }
  return {
    id,
    kind: 'passage',
    isRule: true,
    title: text,
    path,
    place: placeOf(passage),
    triggers: curation,
    ...standing,
  }
}

function rowOf({ id, kind, title, place, strong, approved }: Tracked, events: RecordedEvent[]): RuleReport {
  const counts = { shown: 0, refused: 0, broken: 0, mended: 0, left: 0, dismissed: 0 }
  for (const { outcome } of events) counts[outcome]++
  // A violation that was left at one turn's end and mended in the next counts once, as mended.
  const left = new Set<string>()
  for (const { outcome, session, violation } of events) {
    if (violation === undefined) continue
    const key = `${session} ${violation}`
    if (outcome === 'left' && left.has(key)) counts.left--
    if (outcome === 'left') left.add(key)
    if (outcome === 'mended' && left.delete(key)) counts.left--
  }
  return {
    id,
    kind,
    title: excerpt(oneLine(title), TITLE_LENGTH),
    place,
    strong: strong && approved,
    ...counts,
    sessions: sessionsOf(events),
    tokens: tokensOf(events),
    neverFired: events.length === 0,
    lastAt: events.at(-1)?.at ?? null,
  }
}
