import type { Project } from '../../project/project'
import { starterTest } from '../init/starters'
import type { Subject } from '../retrieval/candidates'
import { requestTest } from '../retrieval/like-request'
import { matchTask, type Match } from '../retrieval/match'
import { pointsElsewhere } from '../retrieval/places'
import { SameRules } from '../rules/imported'
import { isStrong } from '../rules/rule'
import { rulebookOf } from '../rules/rulebook'
import { loaderOf } from './loaded'
import { offerOf } from './offer'
import type { Listener, Offer } from './session'

/** Well above the 0.5 of a preflight, which someone asked for. */
const BAR = 0.7
/** Below this, a match is not even compared with its `requests`. */
const CONSIDERED = 0.3
/** As compilers and stack traces write it. */
const FILE_AND_LINE = /\.\w+(?::\d+:|\(\d+,|", line \d)|^\s+(?:at )?\S+\.\w+:\d/m
/** Leaves room for a late brief within an answer of 9,000 bytes. */
const PROMPT_BYTES = 3600

/** The matches that are sure enough to give unasked. */
export async function rulesAtPrompt(project: Project, session: Listener, prompt: string): Promise<Offer> {
  const [rulebook, isStarter] = await Promise.all([rulebookOf(project), starterTest(project)])
  const workedOn = session.sessionFile?.files ?? []
  const isWanted = (subject: Subject, places: string[]): boolean =>
    !(subject.kind === 'note' && isStarter(subject.note)) &&
    !limitsOf(subject).some((patterns) => pointsElsewhere(places.length > 0 ? places : workedOn, patterns))
  const request = { task: prompt, client: loaderOf(session.call), curatedOnly: true, bar: CONSIDERED, isWanted }
  const strength = (match: Match): number => Number(match.kind !== 'decision' && isStrong(match))
  const wanted = matchTask(project, rulebook, request)
    .matches.filter(sureTest(prompt))
    .sort((a, b) => strength(b) - strength(a))
  const room = { heading: 'Project knowledge for this request', bytes: PROMPT_BYTES, dropsRest: true }
  return offerOf(project, new SameRules(project, rulebook), wanted, session.given, room)
}

function limitsOf(subject: Subject): string[][] {
  if (subject.kind === 'passage') return [subject.passage.scope, subject.passage.curation.paths]
  return subject.kind === 'note' ? [subject.note.applies_when.path_prefixes] : []
}

function requestsOf(subject: Subject): string[] {
  if (subject.kind === 'passage') return subject.passage.curation.requests
  return subject.kind === 'note' ? subject.note.requests : []
}

/** A kind of task alone is not enough, or "fix it" would bring every rule for fixes. */
function sureTest(prompt: string): (match: Match) => boolean {
  const isLikeOneOf = requestTest(prompt)
  const isTrace = FILE_AND_LINE.test(prompt)
  return (match) => {
    const isByFile = match.reasons.some((reason) => /^(?:file|path):/.test(reason))
    // Most files of a trace are only passed through. One that matters brings its rules when it is read.
    return isByFile ? !isTrace : match.score >= BAR || isLikeOneOf(requestsOf(match))
  }
}
