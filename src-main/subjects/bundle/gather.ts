import type { Diff } from '../../base/diff/read-diff'
import type { ClientId } from '../../clients/clients'
import type { Note } from '../../notes/note'
import { candidateIds, isRetired, rankOptions } from '../../notes/vault/ranking'
import { isRejectedByPerson } from '../../notes/vault/rejection'
import type { Project } from '../../project/project'
import { pathsOnlyLimit } from '../retrieval/candidates'
import { conditionsMet, type TaskIntent } from '../retrieval/intent'
import { matchTask, type Match } from '../retrieval/match'
import type { Passage, Rulebook } from '../rules/rulebook'
import type { Candidate, Content, Section } from './candidate'
import { decisionContent } from './memory-content'
import { noteContent, noteSubject } from './note-content'
import { explained, type Omitted } from './pack'
import { contentOfPassage, passageContent } from './passage-content'
import { reasonOfMatch, type Reason } from './reasons'
import { memoryFile, notesForIndex, recentSessions, strongRules } from './sources'

const RECENT_SESSIONS = 3

/** What a bundle could hold, and what was looked at and set aside. An id may come twice; the first counts. */
export interface Gathered {
  candidates: Candidate[]
  omitted: Omitted[]
}

export interface TaskRequest {
  task: string
  files: string[]
  /** Leaves out project-wide rules, the task in progress, questions, and passages without triggers. */
  matchesOnly: boolean
  client?: ClientId
}

function offer(content: Content | undefined, section: Section, reason: Reason): Candidate[] {
  return content ? [{ ...content, section, reason }] : []
}

async function offerMemory(project: Project, name: string, section: Section, reason: Reason): Promise<Candidate[]> {
  return offer(await memoryFile(project, `memory-${name}`), section, reason).filter(({ full }) => full !== '')
}

async function currentWork(project: Project): Promise<Candidate[]> {
  return [
    ...(await offerMemory(project, 'task', 'task', { code: 'current-task' })),
    ...(await offerMemory(project, 'questions', 'task', { code: 'questions' })),
  ]
}

function sessions(project: Project): Candidate[] {
  return recentSessions(project, RECENT_SESSIONS).flatMap((session) => offer(session, 'sessions', { code: 'recent' }))
}

function strongPassages(project: Project, rulebook: Rulebook, isWanted?: (passage: Passage) => boolean): Candidate[] {
  return rulebook.passages
    .filter((passage) => passage.curation.strong && (isWanted?.(passage) ?? true))
    .flatMap((passage) => offer(contentOfPassage(project, rulebook, passage), 'rules', { code: 'strong-rule' }))
}

function gatherRulesAndIndex(project: Project, indexLength: number): Gathered {
  const titleOnly = (note: Note): Content => ({ ...noteSubject(note), summary: '', full: '', evidence: [] })
  const candidates = [
    ...strongRules(project).flatMap((rule) => offer(noteContent(rule), 'rules', { code: 'strong-rule' })),
    ...notesForIndex(project, indexLength).flatMap((note) => offer(titleOnly(note), 'index', { code: 'index' })),
  ]
  return { candidates, omitted: [] }
}

/** With no task: what the project is, its strong rules, where work stands, and titles to ask for. */
export async function gatherBrief(project: Project, rulebook: Rulebook, indexLength: number): Promise<Gathered> {
  const { profile } = project.vault
  const candidates = [
    ...offer(profile && noteContent(profile), 'project', { code: 'project' }),
    ...(await offerMemory(project, 'context', 'project', { code: 'project' })),
    ...(await currentWork(project)),
    ...sessions(project),
    ...gatherRulesAndIndex(project, indexLength).candidates,
    ...strongPassages(project, rulebook),
  ]
  return { candidates, omitted: [] }
}

export async function gatherForTask(
  project: Project,
  rulebook: Rulebook,
  { task, files, matchesOnly, client }: TaskRequest,
  change?: Diff,
): Promise<Gathered> {
  const request = { task, files, client, curatedOnly: matchesOnly }
  const { intent, ...byTask } = matchTask(project, rulebook, request)
  const { matches, related } = change
    ? await (await import('../retrieval/match-action')).matchAction(project, request, { ...byTask, rulebook }, change)
    : byTask
  const gathered: Gathered = { candidates: [], omitted: [] }
  for (const match of matches) {
    gathered.candidates.push(...offer(contentOf(match), sectionOf(match), reasonOfMatch(match.reasons)))
    if (match.kind === 'note' && match.note.type === 'practice') addOptions(gathered, project, match.note)
  }

  const inHand = gathered.candidates.flatMap(({ id, section }) =>
    section === 'practices' ? (project.vault.node(id) ?? []) : [],
  )
  for (const rule of strongRules(project)) {
    const reason = whyRuleApplies(rule, inHand, intent, task)
    if (!reason) gathered.omitted.push(explained(noteSubject(rule), { code: 'not-applicable' }))
    else if (!matchesOnly || reason.code !== 'strong-rule')
      gathered.candidates.push(...offer(noteContent(rule), 'rules', reason))
  }
  if (!matchesOnly) {
    const holdsForAll = ({ curation, scope }: Passage): boolean => curation.always && scope.length === 0
    gathered.candidates.push(...strongPassages(project, rulebook, holdsForAll), ...(await currentWork(project)))
  }
  gathered.omitted.unshift(
    ...related.map((match) => explained(contentOf(match), { ...reasonOfMatch(match.reasons), code: 'related' })),
  )
  return gathered
}

function contentOf(match: Match): Content {
  if (match.kind === 'passage') return passageContent(match.passage)
  return match.kind === 'note' ? noteContent(match.note) : decisionContent(match.decision)
}

function sectionOf(match: Match): Section {
  if (match.kind === 'decision') return 'decisions'
  if (match.kind === 'passage') return match.passage.curation.strong ? 'rules' : 'practices'
  const { type, priority, maturity } = match.note
  return type === 'rule' && priority === 'strong' && maturity === 'stable' ? 'rules' : 'practices'
}

function addOptions({ candidates, omitted }: Gathered, { vault }: Project, practice: Note): void {
  const { recommended } = rankOptions(vault, practice)
  const detail = practice.id
  for (const option of candidateIds(vault, practice).flatMap((id) => vault.node(id) ?? [])) {
    if (option.type !== 'option') continue
    const add = (section: Section, reason: Reason): number =>
      candidates.push({ ...noteContent(option), section, reason, practice: practice.id })
    if (option.id === recommended?.id) add('practices', { code: 'recommended', detail })
    else if (isRejectedByPerson(option)) add('rejected', { code: 'rejected', detail })
    else
      omitted.push(
        explained(noteSubject(option), isRetired(option) ? { code: 'retired' } : { code: 'not-recommended', detail }),
      )
  }
}

/**
 * A strong rule that names no practice, condition or trigger holds for all work. An imported one is no such choice:
 * an instruction file has dozens, each about its own subject.
 */
function whyRuleApplies(rule: Note, inHand: Note[], intent: TaskIntent, task: string): Reason | undefined {
  if (conditionsMet(rule.does_not_apply_when, intent, task).length > 0) return undefined
  const governed = inHand.find(({ id, rules }) => rule.applies_to.includes(id) || rules.includes(rule.id))
  if (governed) return { code: 'governs', detail: governed.id }
  const met = conditionsMet({ ...rule.applies_when, ...(pathsOnlyLimit(rule) && { path_prefixes: [] }) }, intent, task)
  if (met.length > 0) return reasonOfMatch(met)
  const limits = [rule.applies_to, rule.requests, rule.import_hashes, ...Object.values(rule.applies_when)]
  return !rule.always && limits.some((list) => list.length > 0) ? undefined : { code: 'strong-rule' }
}
