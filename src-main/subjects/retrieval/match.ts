import { isAbsolute, relative } from 'node:path'
import { collapsePath } from '../../base/relative-paths'
import { compareText, unique } from '../../base/text/order'
import type { ClientId } from '../../clients/clients'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { practicesOf, rankOptions } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import { alreadyLoadedBy } from '../import/already-loaded'
import { findCandidates, identityOf, type Candidate, type Subject, type Task } from './candidates'
import { conditionsMet, fileNamesIn, pathsIn, readIntent, type TaskIntent } from './intent'
import { analysedPart } from './query'

interface Scored {
  id: string
  title: string
  /** Orders the matches of one task. */
  score: number
  /** From 0 to 1, comparable between tasks. A match needs one half. */
  confidence: number
  /** Each `kind:value`, such as `keyword:retry`, `file:src/http.ts` or `governs:practice-http`. */
  reasons: string[]
}

export type Match = Scored & Subject
export type NoteMatch = Extract<Match, { kind: 'note' }>

export interface TaskMatches {
  intent: TaskIntent
  /** Practices, rules and decisions, best first. Options are reached through their practice. */
  matches: Match[]
  /** Plausible, but not confident: notes of any type, and decisions. */
  related: Match[]
}

export const MAX_PRACTICES = 5
const MAX_RULES = 5
const MAX_DECISIONS = 3
const MAX_RELATED = 7
const MAX_FILES = 50

/** A little more than a one-word task scores on a note that mentions the word once, in passing. */
const CONFIDENT = 0.5
const PLAUSIBLE = CONFIDENT / 3
/** A match this far behind the best of its type is only related. */
const SHARE_OF_BEST = 0.7

export interface MatchRequest {
  task: string
  /** Files in hand, absolute or relative to the project. */
  files?: string[]
  mostPractices?: number
  /** Leaves out the imported notes whose source this client loads by itself. */
  client?: ClientId
}

export function matchTask(project: Project, request: MatchRequest): TaskMatches {
  const { vault } = project
  const task = readTask(project, request)
  const isLoaded = alreadyLoadedBy(project, request.client, task.intent.pathHints)
  const applies = (note: Note): boolean =>
    isAdvice(note) && !isLoaded(note) && conditionsMet(note.does_not_apply_when, task.intent, task.text).length === 0
  const candidates = findCandidates(project, task).filter(
    ({ subject }) => subject.kind !== 'note' || applies(subject.note),
  )
  const ranked = throughPractices(vault, candidates, applies)
    .map((candidate) => ({ ...candidate, match: toMatch(candidate) }))
    .sort((a, b) => bestFirst(a.match, b.match))

  const confident = (type: string, most: number): Match[] => {
    const ofType = ranked.filter(({ subject }) => (subject.kind === 'note' ? subject.note.type : 'decision') === type)
    const bar = Math.max(CONFIDENT, (ofType[0]?.match.score ?? 0) * SHARE_OF_BEST)
    return ofType
      .filter(({ match, pointed }) => match.score >= bar || pointed >= 1)
      .slice(0, most)
      .map(({ match }) => match)
  }
  const practices = confident('practice', request.mostPractices ?? MAX_PRACTICES)
  const rules = withGoverningRules(vault, practices, confident('rule', MAX_RULES), applies)
  const matches = [...practices, ...rules, ...confident('decision', MAX_DECISIONS)].sort(bestFirst)

  const matched = new Set(matches.map(({ id }) => id))
  // Titles cost little, so a task with one plausible note gets the runners-up too. Chat has no such note.
  const offered = (ranked[0]?.match.score ?? 0) >= PLAUSIBLE ? ranked : []
  const related = offered.map(({ match }) => match).filter(({ id, score }) => score > 0 && !matched.has(id))
  return { intent: task.intent, matches, related: related.slice(0, MAX_RELATED) }
}

function readTask({ root }: Project, { task, files = [] }: MatchRequest): Task {
  // The folders above the project say nothing about the task.
  const text = analysedPart(task).replaceAll(`${root}/`, '')
  const inProject = (path: string): string => collapsePath(isAbsolute(path) ? relative(root, path) : path) ?? path
  const paths = unique([...files, ...pathsIn(text)].slice(0, MAX_FILES).map(inProject)).filter(Boolean)
  const intent = readIntent(text, paths)
  return { text, intent, files: unique([...intent.pathHints, ...fileNamesIn(text).slice(0, MAX_FILES)]) }
}

function scoreOf({ text, pointed }: Candidate): number {
  return text + CONFIDENT * Math.sqrt(pointed)
}

function toMatch(candidate: Candidate): Match {
  const { subject, reasons } = candidate
  const { id, title } = identityOf(subject)
  const score = scoreOf(candidate)
  return { ...subject, id, title, score, confidence: score / (score + CONFIDENT), reasons }
}

function bestFirst(a: Match, b: Match): number {
  return b.score - a.score || compareText(a.id, b.id)
}

/** An option is one answer to its practice's question, so the practice stands in for it, with the better score. */
function throughPractices(vault: Vault, candidates: Candidate[], applies: (note: Note) => boolean): Candidate[] {
  const byId = new Map<string, Candidate>()
  const keep = (id: string, candidate: Candidate): void => {
    const first = byId.get(id)
    if (!first) byId.set(id, candidate)
    else if (candidate.pointed > first.pointed || !candidate.reasons[0]?.startsWith('option:')) {
      const reasons = unique([...first.reasons, ...candidate.reasons])
      byId.set(id, { ...first, pointed: Math.max(first.pointed, candidate.pointed), reasons })
    }
  }
  for (const candidate of candidates.toSorted((a, b) => scoreOf(b) - scoreOf(a))) {
    const { subject } = candidate
    const practices = subject.kind === 'note' && subject.note.type === 'option' ? practicesOf(vault, subject.note) : []
    const { id } = identityOf(subject)
    if (practices.length === 0) keep(id, candidate)
    for (const note of practices.filter(applies)) {
      keep(note.id, { ...candidate, subject: { kind: 'note', note }, reasons: [`option:${id}`, ...candidate.reasons] })
    }
  }
  return [...byId.values()]
}

/** The rules that a practice lists, and those that name it or an option of its pool. */
export function rulesGoverning(vault: Vault, practice: Note): Note[] {
  const governed = [practice, ...rankOptions(vault, practice).pool]
  const listed = practice.rules.flatMap((id) => vault.node(id) ?? [])
  const naming = governed.flatMap(({ id }) => vault.referring('applies_to', id))
  return unique([...listed, ...naming]).filter(({ type }) => type === 'rule')
}

function withGoverningRules(vault: Vault, practices: Match[], own: Match[], applies: (note: Note) => boolean): Match[] {
  const rules = new Map(own.map((match) => [match.id, match]))
  for (const practice of practices) {
    if (practice.kind !== 'note') continue
    for (const note of rulesGoverning(vault, practice.note).filter(applies)) {
      const match = rules.get(note.id) ?? { ...practice, id: note.id, title: note.title, note, reasons: [] }
      rules.set(note.id, { ...match, reasons: [...match.reasons, `governs:${practice.id}`] })
    }
  }
  return [...rules.values()]
}
