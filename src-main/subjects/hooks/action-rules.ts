import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import type { Project } from '../../project/project'
import { outdatedBy } from '../rules/source-changes'
import { starterTest } from '../init/starters'
import { conditionsMet, readIntent } from '../retrieval/intent'
import { rulesGoverning } from '../retrieval/match'
import { ruledOutFor } from '../retrieval/ruled-out'
import type { TouchedFile } from '../rules/fire'
import { fireRates } from '../rules/fire-rates'
import { rulesForAction } from '../rules/for-action'
import { SameRules } from '../rules/imported'
import { triggersOfNote } from '../rules/note-triggers'
import { offeredPassages } from '../rules/offered'
import { idOf, isPointed, isStrong, type FiredRule } from '../rules/rule'
import { rulebookOf, type Rulebook } from '../rules/rulebook'
import { hasTriggers } from '../rules/triggers'
import type { Waiting } from '../sessions/live/hook-state'
import { asTriggered, type AgentAction } from './action'
import { loadedTest } from './loaded'
import { offerOf } from './offer'
import type { Listener, Offer } from './session'

/** About 600 tokens. With a late brief and the broken rules, an answer stays under 9,000 bytes. */
const ACTION_BYTES = 2400

/** What an action fired, and what earlier ones had no room for. `defer` leaves a question for git to the background. */
export async function rulesAtAction(
  project: Project,
  session: Listener,
  action: AgentAction,
  defer?: () => void,
): Promise<Offer> {
  const triggered = asTriggered(action)
  const { files } = triggered
  const { fired, rulebook } = await rulesForAction(project, { ...triggered, isRuledOut: ruledOutFor('', files), defer })
  const same = new SameRules(project, rulebook)
  const given = new Set(session.given)
  const isOutdated = outdatedBy(project, rulebook)
  const isNew = (rule: FiredRule): boolean =>
    !same.isAmong(rule, given) && !(rule.kind === 'note' && isOutdated(rule.note))

  const waited = session.waiting.flatMap((one) => ruleOf(project, rulebook, one) ?? []).filter(isNew)
  const waitedIds = new Set(waited.map(idOf))
  await session.stopWaitingFor(session.waiting.map(({ id }) => id).filter((id) => !waitedIds.has(id)))

  const isLoaded = loadedTest(project, session.call, action.opened)
  const rateOf = fireRates(project.root)
  const fresh = (await withoutStarters(project, withGoverning(project, fired, files).filter(isNew)))
    .filter((rule) => !waitedIds.has(idOf(rule)) && (isPointed(rule) || !isLoaded(rule)))
    .map((rule) => ({ rule, rate: rateOf(rule) }))
    .sort((a, b) => a.rate - b.rate)
    .map(({ rule }) => rule)
  const wanted = [...waited, ...fresh]
    .sort((a, b) => Number(isStrong(b)) - Number(isStrong(a)))
    .map((rule) => ({ ...rule, isReminder: isLoaded(rule) }))
  return offerOf(project, same, wanted, session.given, { heading: 'Project rules for this work', bytes: ACTION_BYTES })
}

/** Lists, when asked, the passages with paths that the agent's client loads with no file in hand. */
export async function loadedPassages(project: Project, { call }: Listener): Promise<() => string[]> {
  const { passages } = await rulebookOf(project)
  const isLoaded = loadedTest(project, call)
  return () =>
    passages.flatMap((passage) =>
      passage.curation.paths.length > 0 && isLoaded({ kind: 'passage', passage }) ? passage.id : [],
    )
}

/** A practice brings the rules that it lists, unless they have triggers of their own or except these files. */
function withGoverning({ vault }: Project, fired: FiredRule[], files: TouchedFile[]): FiredRule[] {
  const all = new Map(fired.map((rule) => [idOf(rule), rule]))
  const follows = (note: Note): boolean =>
    isAdvice(note) &&
    !all.has(note.id) &&
    !hasTriggers({ ...triggersOfNote(note), keywords: [], requests: [] }) &&
    conditionsMet(
      note.does_not_apply_when,
      readIntent(
        '',
        files.map(({ path }) => path),
      ),
      '',
    ).length === 0
  for (const rule of fired) {
    if (rule.kind !== 'note' || rule.note.type !== 'practice') continue
    for (const note of rulesGoverning(vault, rule.note).filter(follows))
      all.set(note.id, { kind: 'note', note, reasons: [`governs:${rule.note.id}`] })
  }
  return [...all.values()]
}

async function withoutStarters(project: Project, rules: FiredRule[]): Promise<FiredRule[]> {
  if (!rules.some(({ kind }) => kind === 'note')) return rules
  const isStarter = await starterTest(project)
  return rules.filter((rule) => rule.kind !== 'note' || !isStarter(rule.note))
}

/** Undefined for one that has since been retired, skipped or removed. */
function ruleOf({ vault }: Project, rulebook: Rulebook, { id, reasons }: Waiting): FiredRule | undefined {
  const passage = offeredPassages(rulebook).find((one) => one.id === id)
  if (passage) return { kind: 'passage', passage, reasons }
  const note = vault.node(id)
  return note && isAdvice(note) ? { kind: 'note', note, reasons } : undefined
}
