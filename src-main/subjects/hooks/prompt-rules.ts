import type { Project } from '../../project/project'
import { starterTest } from '../init/starters'
import type { Subject } from '../retrieval/candidates'
import { matchTask, type Match } from '../retrieval/match'
import { pointsElsewhere } from '../retrieval/places'
import { SameRules } from '../rules/imported'
import { isStrong } from '../rules/rule'
import { rulebookOf } from '../rules/rulebook'
import { loaderOf } from './loaded'
import { offerOf } from './offer'
import type { HookSession, Offer } from './session'

/** Well above the 0.5 of a preflight, which someone asked for. */
const BAR = 0.7
/** Leaves room for a late brief within an answer of 9,000 bytes. */
const PROMPT_BYTES = 3600

/** The matches that are sure enough to give unasked. */
export async function rulesAtPrompt(project: Project, session: HookSession, prompt: string): Promise<Offer> {
  const [rulebook, isStarter] = await Promise.all([rulebookOf(project), starterTest(project)])
  const workedOn = session.sessionFile?.files ?? []
  const isWanted = (subject: Subject, places: string[]): boolean =>
    !(subject.kind === 'note' && isStarter(subject.note)) &&
    !limitsOf(subject).some((patterns) => pointsElsewhere(places.length > 0 ? places : workedOn, patterns))
  const request = { task: prompt, client: loaderOf(session.call), curatedOnly: true, bar: BAR, isWanted }
  const strength = (match: Match): number => Number(match.kind !== 'decision' && isStrong(match))
  const wanted = matchTask(project, rulebook, request)
    .matches.filter(isSure)
    .sort((a, b) => strength(b) - strength(a))
  const room = { heading: 'Project knowledge for this request', bytes: PROMPT_BYTES, dropsRest: true }
  return offerOf(project, new SameRules(project, rulebook), wanted, session.given, room)
}

function limitsOf(subject: Subject): string[][] {
  if (subject.kind === 'passage') return [subject.passage.scope, subject.passage.curation.paths]
  return subject.kind === 'note' ? [subject.note.applies_when.path_prefixes] : []
}

/** A file that the prompt names is enough. A kind of task is not, or "fix it" would bring every rule for fixes. */
function isSure({ score, reasons }: Match): boolean {
  return score >= BAR || reasons.some((reason) => /^(?:file|path):/.test(reason))
}
