import { unlessRefused } from '../../base/errors'
import type { Project } from '../../project/project'
import { vaultSettings } from '../../project/vault-settings'
import { alwaysNotes, strongRules } from '../bundle/sources'
import type { Context } from '../define'
import { outdatedBy } from '../rules/source-changes'
import { estimateTokens } from '../report/events'
import { SameRules } from '../rules/imported'
import { offeredPassages } from '../rules/offered'
import { isStrong, type FiredRule } from '../rules/rule'
import { rulebookOf } from '../rules/rulebook'
import { briefOf } from '../sessions/brief/brief-of'
import { byteLength } from '../sessions/brief/fit'
import { briefKey } from '../sessions/live/hook-state'
import { sessionStart } from '../sessions/start'
import { loadedTest } from './loaded'
import { NAMING_BYTES, offerOf } from './offer'
import type { Delivery, HookCall, HookSession, Offer } from './session'
import { howToRecord, RECAP, startLine } from './wording'

/** What a context begins with, and a line for the user. */
export interface Opening {
  parts: (Delivery | Offer)[]
  line?: string
}

const RULES_SHARE = 0.55

/** The standing rules, after the brief unless this is a subagent. Recovers abandoned sessions. */
export async function openingOf(context: Context, session: HookSession, budget: number): Promise<Opening> {
  const { project, now } = context
  const { client, subagent } = session.call
  const keys = [briefKey(client)]
  const rules = await standingRules(project, session, Math.floor(budget * (subagent ? 1 : RULES_SHARE)) - NAMING_BYTES)
  if (subagent) return { parts: [{ text: '', keys, delivered: [] }, rules] }

  // Malformed settings are for lint to report, and must not cost the brief.
  const settings = unlessRefused(() => vaultSettings(project))
  const recaps = process.env.PK_RECAP ? process.env.PK_RECAP === '1' : settings?.hooks.recap
  const rest = [howToRecord(session.id), ...(recaps && !session.state.compacted ? [RECAP] : [])].join('\n\n')
  const left = budget - byteLength(`\n${rest}\n\n${rules(new Set(session.given)).text}`)
  const started = session.unsaved
    ? { ...(await briefOf(project, now, { sessionId: session.id, budget: left })), recovered: [] }
    : await sessionStart(context, { id: session.id, budget: left })
  const recovered = started.recovered.map(({ notes, title }) => notes.at(-1) ?? title)
  const text = `${started.brief}\n${rest}`
  const shown = [{ outcome: 'shown' as const, rule: null, why: 'brief', tokens: estimateTokens(text) }]
  return {
    parts: [{ text, keys, delivered: [], shown }, rules],
    line: startLine(started.task, recovered, settings?.language),
  }
}

async function standingRules(project: Project, session: HookSession, bytes: number): Promise<Offer> {
  const same = new SameRules(project, await rulebookOf(project))
  const wanted = await standingRulesOf(project, session.call)
  return offerOf(project, same, wanted, session.given, { heading: "This project's standing rules", bytes })
}

/** The strong and `always` rules that the client does not load: the strong first, then those for the whole project. */
export async function standingRulesOf(project: Project, call: HookCall): Promise<FiredRule[]> {
  const rulebook = await rulebookOf(project)
  const same = new SameRules(project, rulebook)
  const reasonsOf = (always: boolean, scope: string[]): string[] => [
    always ? 'always' : 'strong',
    ...scope.map((pattern) => `scope:${pattern}`),
  ]
  const isOutdated = outdatedBy(project, rulebook)
  const notes = [...new Set([...strongRules(project), ...alwaysNotes(project)])]
    .filter((note) => !isOutdated(note))
    .map((note): FiredRule => ({
      kind: 'note',
      note,
      reasons: reasonsOf(note.always, note.applies_when.path_prefixes),
    }))
  const passages = offeredPassages(rulebook).flatMap((passage): FiredRule[] => {
    const { always, strong, paths } = passage.curation
    const reasons = reasonsOf(always, paths.length > 0 ? paths : passage.scope)
    return always || strong ? [{ kind: 'passage', passage, reasons }] : []
  })
  const isLoaded = loadedTest(project, call)
  const isScoped = ({ reasons }: FiredRule): number => Number(reasons.length > 1)
  return same
    .onceEach([...notes, ...passages])
    .filter((rule) => !isLoaded(rule))
    .sort((a, b) => Number(isStrong(b)) - Number(isStrong(a)) || isScoped(a) - isScoped(b))
}
