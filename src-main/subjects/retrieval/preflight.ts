import { unique } from '../../base/text/order'
import { evidencePaths } from '../../notes/evidence/evidence'
import { isVolatile } from '../../notes/evidence/policy'
import type { Note } from '../../notes/note'
import { rankOptions, scoreOf } from '../../notes/vault/ranking'
import { evidenceLocator } from '../../project/evidence/exists'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { followedRulebook } from '../rules/followed-rulebook'
import type { FileProblem, Passage, Rulebook } from '../rules/rulebook'
import { asRule, type PassageContext, type PassageRule } from '../rules/show-passages'
import type { TaskIntent } from './intent'
import { matchTask, MAX_PRACTICES, type Match, type MatchRequest, type NoteMatch } from './match'
import type { ActionRequest } from './match-action'

const LIMITS = {
  maxMatchedPractices: MAX_PRACTICES,
  maxEvidencePerNode: 5,
  maxEvidenceHints: 50,
  maxScanHintsPerKind: 5,
}

export interface NotePreview extends Pick<Note, 'id' | 'title' | 'summary' | 'maturity' | 'source_path'> {
  /** No person has accepted it yet. */
  unreviewed: boolean
  /** Code that it cites has changed, moved or gone since it was verified. */
  drifted?: true
  source_evidence: string[]
  source_evidence_count: number
  source_evidence_truncated: boolean
}

interface EvidenceHint {
  kind: string
  node_id?: string
  path: string
}

interface Explained {
  matchReasons: string[]
  confidence: number
}

interface OptionPreview extends NotePreview {
  practice: string | null
  final_score: number
  effective_score: number
  adopted_count: number
}

export interface Preflight {
  mode: 'knowledge-hit' | 'needs-project-scan' | 'no-knowledge'
  projectRoot: string
  knowledgeRoot: string
  taskText: string
  taskIntent?: TaskIntent
  limits: typeof LIMITS
  matchedPractices: (NotePreview & Explained & { recommendation_pool: string[]; recommended_option: string | null })[]
  recommendedOptions: OptionPreview[]
  incubatingCandidates: OptionPreview[]
  matchedRules: (NotePreview & Explained & Pick<Note, 'priority'> & { passage?: PassageContext })[]
  matchedDecisions: (Explained & { id: string; title: string; date: string; decision: string | null; path: string })[]
  related: { id: string; title: string; unreviewed?: true; passage?: PassageContext }[]
  evidenceHints: EvidenceHint[]
  evidenceHintCount: number
  evidenceHintsTruncated: boolean
  /** What could not be read. Everything else still answers. */
  warnings: string[]
}

/** What an answer is made from, whether a task, a diff or a command found it. */
export interface Findings {
  task: string
  /** Notes, passages and decisions, in the order to give them in. */
  matches: Match[]
  related?: Match[]
  intent?: TaskIntent
  mostPractices?: number
  /** Its problems are added to the warnings. */
  rulebook: Rulebook
  warnings?: string[]
}

export type PreflightRequest = Partial<MatchRequest> & ActionRequest

export async function preflightTask(project: Project, input: PreflightRequest): Promise<Preflight> {
  const request = { ...input, task: input.task ?? '' }
  const rulebook = await followedRulebook(project)
  const byTask = { ...request, ...matchTask(project, rulebook, request), rulebook }
  if (request.diff === undefined && request.command === undefined) return preflightOf(project, byTask)
  const { matchAction } = await import('./match-action')
  return preflightOf(project, { ...byTask, ...(await matchAction(project, request, byTask)) })
}

export function preflightOf(project: Project, findings: Findings): Preflight {
  const { vault } = project
  const { task, intent, matches, related = [], rulebook, warnings = [] } = findings
  const preview = previewer(project)
  const ofType = (type: Note['type']): NoteMatch[] =>
    matches.filter((match) => match.kind === 'note').filter(({ note }) => note.type === type)

  const practices = ofType('practice').map((match) => ({ match, pool: rankOptions(vault, match.note).pool }))
  const matchedPractices = practices.map(({ match, pool }) => ({
    ...preview(match.note),
    recommendation_pool: pool.map(({ id }) => id),
    recommended_option: pool[0]?.id ?? null,
    ...explain(match),
  }))
  const recommendedOptions = unique(practices.flatMap(({ pool }) => pool)).map((option) => {
    const { final, effective } = scoreOf(vault, option)
    const { adopted_count } = vault.usage(option)
    return {
      ...preview(option),
      practice: option.practice,
      final_score: final,
      effective_score: effective,
      adopted_count,
    }
  })
  const matchedRules = matches.flatMap((match): Preflight['matchedRules'] => {
    if (match.kind === 'passage') return [{ ...passagePreview(match.passage), ...explain(match) }]
    if (match.kind !== 'note' || match.note.type !== 'rule') return []
    return [{ ...preview(match.note), priority: match.note.priority, ...explain(match) }]
  })
  const matchedDecisions = matches
    .filter((match) => match.kind === 'decision')
    .map((match) => {
      const { id, title, date, decision, path } = match.decision
      return { id, title, date, decision, path, ...explain(match) }
    })

  const mode = matches.length ? 'knowledge-hit' : project.layout.vault ? 'needs-project-scan' : 'no-knowledge'
  const { hints, total } = citedHints([...matchedPractices, ...recommendedOptions, ...matchedRules])
  const evidenceHints = hints.slice(0, LIMITS.maxEvidenceHints)
  return {
    mode,
    projectRoot: project.root,
    knowledgeRoot: project.knowledgeRoot,
    taskText: task,
    ...(mode !== 'no-knowledge' && intent && { taskIntent: intent }),
    limits: { ...LIMITS, maxMatchedPractices: findings.mostPractices ?? MAX_PRACTICES },
    matchedPractices,
    recommendedOptions,
    incubatingCandidates: recommendedOptions.filter(({ maturity }) => maturity === 'incubating'),
    matchedRules,
    matchedDecisions,
    related: related.map(({ id, title, ...match }) => {
      if (match.kind === 'passage') return { id, title, passage: asRule(match.passage).passage }
      return match.kind === 'note' && isUnreviewed(match.note) ? { id, title, unreviewed: true } : { id, title }
    }),
    evidenceHints,
    evidenceHintCount: total,
    evidenceHintsTruncated: total > evidenceHints.length,
    warnings: [...warnings, ...rulebook.problems.map(asWarning)],
  }
}

function asWarning({ file, line, message }: FileProblem): string {
  return `${file}:${line}: ${message}`
}

/** With the fields of a note, so that a reader of `matchedRules` need not tell the two apart. */
function passagePreview(passage: Passage): NotePreview & PassageRule {
  return {
    ...asRule(passage),
    maturity: 'stable',
    unreviewed: false,
    source_path: passage.path,
    source_evidence: [],
    source_evidence_count: 0,
    source_evidence_truncated: false,
  }
}

/** Reads the files that the returned notes cite, and parses only those that changed. */
export async function withDriftLabels(project: Project, answer: Preflight): Promise<Preflight> {
  const { matchedPractices, recommendedOptions, incubatingCandidates, matchedRules } = answer
  const notes = [...matchedPractices, ...recommendedOptions, ...matchedRules].map(({ id }) => project.vault.node(id))
  const drifted = await driftedNotes(project, notes)
  const label = <T extends NotePreview>(note: T): T => (drifted.has(note.id) ? { ...note, drifted: true } : note)
  return {
    ...answer,
    matchedPractices: matchedPractices.map(label),
    recommendedOptions: recommendedOptions.map(label),
    incubatingCandidates: incubatingCandidates.map(label),
    matchedRules: matchedRules.map(label),
  }
}

function isUnreviewed(note: Note): boolean {
  return note.maturity === 'incubating' && note.review_status === 'pending'
}

function explain({ reasons, confidence }: Match): Explained {
  return { matchReasons: reasons, confidence: Number(confidence.toFixed(2)) }
}

function previewer(project: Project): (note: Note) => NotePreview {
  const policy = project.policy()
  const locate = evidenceLocator(project)
  return (note) => {
    const { id, title, summary, maturity, source_path } = note
    const paths = evidencePaths(note.source_evidence).filter((path) => !isVolatile(path, policy) && locate(path))
    return {
      id,
      title,
      summary,
      maturity,
      unreviewed: isUnreviewed(note),
      source_path,
      source_evidence: paths.slice(0, LIMITS.maxEvidencePerNode),
      source_evidence_count: paths.length,
      source_evidence_truncated: paths.length > LIMITS.maxEvidencePerNode,
    }
  }
}

function citedHints(notes: NotePreview[]): { hints: EvidenceHint[]; total: number } {
  return {
    hints: notes.flatMap(({ id, source_evidence }) =>
      source_evidence.map((path) => ({ kind: 'knowledge-evidence', node_id: id, path })),
    ),
    total: notes.reduce((sum, note) => sum + note.source_evidence_count, 0),
  }
}

export async function preflight(
  { project }: Context,
  input: PreflightRequest & { scanHints?: boolean },
): Promise<Preflight> {
  const answer = await preflightTask(project, input)
  const isOnlyAction = !input.task && (input.diff ?? input.command) !== undefined
  if (answer.mode !== 'needs-project-scan' || !input.scanHints || isOnlyAction) return withDriftLabels(project, answer)
  return (await import('./scan-hints')).withScanHints(project, answer)
}
