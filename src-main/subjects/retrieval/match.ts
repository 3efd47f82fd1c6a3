import { existsSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import { collapsePath } from '../../base/relative-paths'
import { compareText, unique } from '../../base/text/order'
import type { Loader } from '../../clients/clients'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { practicesOf, rankOptions } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import { alreadyLoadedBy, passageLoadedBy } from '../import/already-loaded'
import { outdatedBy } from '../rules/source-changes'
import { SameRules } from '../rules/imported'
import { offeredPassages } from '../rules/offered'
import type { Rulebook } from '../rules/rulebook'
import { isCurated } from '../rules/triggers'
import { findCandidates, identityOf, pathsOnlyLimit, type Candidate, type Subject, type Task } from './candidates'
import { conditionsMet, fileNamesIn, pathsIn, readIntent, type TaskIntent } from './intent'
import { pointsElsewhere } from './places'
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
type Ranked = Candidate & { match: Match }

export interface TaskMatches {
  intent: TaskIntent
  /** Practices, rules, passages and decisions, best first. Options are reached through their practice. */
  matches: Match[]
  /** Plausible, but not confident: notes of any type, and decisions. */
  related: Match[]
}

export const MAX_PRACTICES = 5
const MAX_RULES = 5
const MAX_DECISIONS = 3
/** By their words. Every passage that a file in hand fires is given. */
const MAX_PASSAGES = 5
const MAX_RELATED = 7
const MAX_RELATED_PASSAGES = 3
const MAX_FILES = 50

/** A little more than a one-word task scores on a note that mentions the word once, in passing. */
const CONFIDENT = 0.5
const VOLUNTEERED = 1.5 * CONFIDENT
/** Higher than for a note: a passage has no title by which to judge it unread. */
const RELATED_PASSAGE = 0.8 * CONFIDENT
const PLAUSIBLE = CONFIDENT / 3
/** A match this far behind the best of its type is only related. */
const SHARE_OF_BEST = 0.7

export interface MatchRequest {
  task: string
  /** Files in hand, absolute or relative to the project. */
  files?: string[]
  mostPractices?: number
  /** Leaves out the passages and imported notes whose source this client loads by itself. */
  client?: Loader
  /** For what is volunteered: no passage without triggers, and the words of any other must be well above the bar. */
  curatedOnly?: boolean
  /** The score that a match by words needs, for a caller that wants more than `CONFIDENT`. */
  bar?: number
  /** Leaves out more, before the best match sets the bar for the rest. `places` are those that the task points at. */
  isWanted?: (subject: Subject, places: string[]) => boolean
}

export function matchTask(project: Project, rulebook: Rulebook, request: MatchRequest): TaskMatches {
  const { vault } = project
  const { client, curatedOnly, bar = CONFIDENT, isWanted = () => true } = request
  const task = readTask(project, request)
  const isLoaded = alreadyLoadedBy(project, client, task.intent.pathHints)
  const isPassageLoaded = passageLoadedBy(project, client, task.places)
  const same = new SameRules(project, rulebook)
  const { importOf } = same
  const isOutdated = outdatedBy(project, rulebook)
  const applies = (note: Note): boolean =>
    isAdvice(note) &&
    !isOutdated(note) &&
    !isLoaded(note) &&
    isWanted({ kind: 'note', note }, task.places) &&
    !isAboutOtherFiles(note, task) &&
    conditionsMet(note.does_not_apply_when, task.intent, task.text).length === 0
  // Until it is curated, a passage that was imported whole has nothing that its note lacks.
  const passages = offeredPassages(rulebook).filter((one) => isCurated(one.curation) || !importOf(one).isWhole)
  const candidates = findCandidates(project, task, passages)
    .flatMap((candidate): Candidate[] => {
      if (candidate.subject.kind !== 'passage') return [candidate]
      const { passage } = candidate.subject
      if ((curatedOnly && !isCurated(passage.curation)) || isPassageLoaded(passage)) return []
      if (!isWanted(candidate.subject, task.places)) return []
      const { notes, isWhole } = importOf(passage)
      return isWhole ? notes.map((note) => ({ ...candidate, subject: { kind: 'note', note } })) : [candidate]
    })
    .filter(({ subject }) => subject.kind !== 'note' || applies(subject.note))
  const ranked = throughPractices(vault, candidates, applies)
    .map((candidate) => ({ ...candidate, match: toMatch(candidate) }))
    .sort((a, b) => bestFirst(a.match, b.match))

  const confident = (type: string, most: number): Match[] => {
    const ofType = ranked.filter(({ subject }) => (subject.kind === 'note' ? subject.note.type : subject.kind) === type)
    const least = Math.max(bar, (ofType[0]?.match.score ?? 0) * SHARE_OF_BEST)
    return ofType
      .filter(({ match, pointed }) => match.score >= least || pointed >= 1)
      .slice(0, most)
      .map(({ match }) => match)
  }
  const practices = confident('practice', request.mostPractices ?? MAX_PRACTICES)
  const rules = withGoverningRules(vault, practices, confident('rule', MAX_RULES), applies)
  const notes = [...practices, ...rules, ...confident('decision', MAX_DECISIONS)]

  const besides = (given: Match[]): Ranked[] => {
    const ids = new Set(given.map(({ id }) => id))
    return ranked.filter(({ match }) => !same.isAmong(match, ids))
  }
  const least = Math.max(
    request.bar ?? (curatedOnly ? VOLUNTEERED : CONFIDENT),
    ...ranked.map(({ text }) => text * SHARE_OF_BEST),
  )
  const matches = [...notes, ...confidentPassages(besides(notes), least)].sort(bestFirst)

  // Titles cost little, so a task with one plausible note gets the runners-up too. Chat has no such note.
  const isPlausible = ranked.some(({ match }) => match.kind !== 'passage' && match.score >= PLAUSIBLE)
  const titles = besides(matches).flatMap(({ match }) =>
    isPlausible && match.kind !== 'passage' && match.score > 0 ? match : [],
  )
  const places = besides([...matches, ...titles])
    .flatMap(({ match }) => (match.kind === 'passage' && match.score >= RELATED_PASSAGE ? match : []))
    .slice(0, MAX_RELATED_PASSAGES)
  return { intent: task.intent, matches, related: [...titles, ...places].sort(bestFirst).slice(0, MAX_RELATED) }
}

/** Passages have a limit of their own, so that they never take a note's place. */
function confidentPassages(ranked: Ranked[], least: number): Match[] {
  const passages = ranked.filter(({ match }) => match.kind === 'passage')
  const fired = passages.filter(({ pointed }) => pointed >= 1)
  const byWords = passages.filter(({ pointed, text }) => pointed < 1 && text >= least)
  return [...fired, ...byWords.slice(0, MAX_PASSAGES)].map(({ match }) => match)
}

/** An imported note has its source's scope as its paths. */
function isAboutOtherFiles(note: Note, { places }: Task): boolean {
  const isLimited = pathsOnlyLimit(note) || note.import_hashes.length > 0
  return isLimited && pointsElsewhere(places, note.applies_when.path_prefixes)
}

function readTask({ root }: Project, { task, files = [] }: MatchRequest): Task {
  // The folders above the project say nothing about the task.
  const text = analysedPart(task).replaceAll(`${root}/`, '')
  const inProject = (path: string): string => collapsePath(isAbsolute(path) ? relative(root, path) : path) ?? path
  const paths = unique([...files, ...pathsIn(text)].slice(0, MAX_FILES).map(inProject)).filter(Boolean)
  const inHand = new Set(files.map(inProject))
  const places = paths.filter(
    (path) =>
      collapsePath(path) && !isAbsolute(path) && (inHand.has(path) || existsSync(join(root, path.replace(/\/.*/, '')))),
  )
  const intent = readIntent(text, paths)
  return { text, intent, places, files: unique([...intent.pathHints, ...fileNamesIn(text).slice(0, MAX_FILES)]) }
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
