import { foldersAbove } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { APPLICABILITY_KEYS } from '../../notes/schema'
import { ADVICE_COLUMNS } from '../../notes/terms/columns'
import { fileName, isAdvice } from '../../notes/terms/note-terms'
import { remembered } from '../../notes/vault/note-groups'
import type { Vault } from '../../notes/vault/vault'
import type { DocumentData } from '../../project/index/documents'
import {
  anyOf,
  bestDocuments,
  columnsOf,
  countAdvice,
  documentFrequencyOf,
  documentsMentioning,
} from '../../project/index/full-text'
import type { Project } from '../../project/project'
import type { Passage } from '../rules/rulebook'
import { asRule } from '../rules/show-passages'
import { conditionsMet, type TaskIntent } from './intent'
import { passageCandidates, passageHolds } from './passage-candidates'
import { queryTerms } from './query'
import { rarity, scoreTexts, type WeighedTerm } from './scoring'

export type Subject =
  | { kind: 'note'; note: Note }
  | { kind: 'decision'; decision: DocumentData['decision'] }
  | { kind: 'passage'; passage: Passage }

export function identityOf(subject: Subject): { id: string; title: string; path: string } {
  if (subject.kind === 'passage') return { ...asRule(subject.passage), path: subject.passage.path }
  return subject.kind === 'note' ? subject.note : subject.decision
}

export interface Candidate {
  subject: Subject
  /** From the words of the task. */
  text: number
  /** From files and conditions: 1 when they single the note out. */
  pointed: number
  reasons: string[]
}

export interface Task {
  text: string
  /** Lower-cased paths and bare file names. */
  files: string[]
  /** The files in hand, and those paths of the text that are the project's. "and/or" is none. */
  places: string[]
  intent: TaskIntent
}

/** SQLite shortlists by its own BM25, and only the shortlist is read and scored. */
const SHORTLIST = 60
const SESSION_SHORTLIST = 20
/** The rarest terms are searched for, until they cover this many documents. Commoner ones still count in the score. */
const MAX_SEARCHED_DOCUMENTS = 2500
/** A task kind, technology or folder that more notes than this name singles out none of them. */
const FEW_NOTES = 3

/** All of `passages` count towards a word's rarity, whichever of them the caller goes on to use. */
export function findCandidates(project: Project, task: Task, passages: Passage[]): Candidate[] {
  const { index, vault } = project
  const found = new Map<string, Candidate & { key: { id: string; path: string }; asked: string[] }>()
  const add = (subject: Subject): Candidate & { asked: string[] } => {
    const key = identityOf(subject)
    const candidate = found.get(key.id) ?? { subject, key, text: 0, pointed: 0, reasons: [], asked: [] }
    found.set(key.id, candidate)
    return candidate
  }

  const terms = weighTerms(project, task.text, passages)
  const searched = rarest(terms)
  for (const { kind, id, path } of searched.length
    ? bestDocuments(index, anyOf(searched, ADVICE_COLUMNS), SHORTLIST)
    : []) {
    const note = kind === 'note' ? vault.node(id) : undefined
    const [decision] = kind === 'decision' ? index.documents('decision', id) : []
    if (note?.path === path) add({ kind: 'note', note })
    if (decision && !documentsMentioning(index, 'retires_decision', id, 1).length) add({ kind: 'decision', decision })
  }
  // Sessions are joined to their notes here and not in the index, where one file's change would alter another's rows.
  for (const session of terms.length ? bestDocuments(index, anyOf(terms, ['asked']), SESSION_SHORTLIST) : []) {
    const { asked = '' } = columnsOf(index, session)
    const adopted = (vault.note(session.id)?.adopted_nodes ?? []).flatMap((id) => vault.nodeOnceNamed(id) ?? [])
    for (const note of unique(adopted).filter(isAdvice)) add({ kind: 'note', note }).asked.push(asked)
  }
  const byWords = [...found.values()].flatMap(({ subject }) => (subject.kind === 'note' ? [subject.note] : []))
  const pointers = [
    ...citingFiles(project, task),
    ...citingFolders(project, task),
    ...meetingConditions(project, task, byWords),
  ]
  for (const { note, strength, reason } of pointers) {
    const candidate = add({ kind: 'note', note })
    candidate.pointed += strength
    candidate.reasons.push(reason)
  }

  const candidates = [...found.values()]
  const texts = candidates.map(({ key, asked }) => ({ ...columnsOf(index, key), asked: asked.join(' ') }))
  const scores = scoreTexts(terms, texts)
  const scored = candidates.map(({ subject, pointed, reasons }, n) => ({
    subject,
    pointed,
    text: scores[n]?.score ?? 0,
    reasons: unique([...reasons, ...(scores[n]?.reasons ?? [])]),
  }))
  return [...scored, ...passageCandidates(passages, terms, task)]
}

/** A server is asked about the same common words again and again, and those take longest to count. */
const countsIn = remembered<Vault, { advice?: number; documentFrequency: Map<string, number> }>(() => ({
  documentFrequency: new Map(),
}))

function weighTerms({ index, vault }: Project, text: string, passages: Passage[]): WeighedTerm[] {
  const counts = countsIn(vault)
  const total = (counts.advice ??= countAdvice(index)) + passages.length
  return queryTerms(text).map((term) => {
    const phrase = anyOf([term])
    const inNotes = counts.documentFrequency.get(phrase) ?? documentFrequencyOf(index, term)
    counts.documentFrequency.set(phrase, inNotes)
    const documentFrequency = inNotes + passages.filter((passage) => passageHolds(passage, term)).length
    return { ...term, documentFrequency, value: term.weight * rarity(documentFrequency, total) }
  })
}

function rarest(terms: WeighedTerm[]): WeighedTerm[] {
  let covered = 0
  return terms
    .filter(({ documentFrequency }) => documentFrequency > 0)
    .sort((a, b) => b.value - a.value)
    .filter(({ documentFrequency }, n) => (covered += documentFrequency) <= MAX_SEARCHED_DOCUMENTS || n < 2)
}

interface Pointer {
  note: Note
  strength: number
  reason: string
}

function notesMentioning({ index, vault }: Project, field: string, target: string, limit: number): Note[] {
  return documentsMentioning(index, field, target, limit).flatMap(({ id, path }) => {
    const note = vault.node(id)
    return note?.path === path ? [note] : []
  })
}

/** The cited paths that end in this path's last name, and others that their notes cite. */
function citedBeside({ index }: Project, path: string): string[] {
  const sql = `
    SELECT DISTINCT cited.target FROM mentions named CROSS JOIN mentions cited USING (document)
    WHERE named.field = 'cited_name' AND named.target = ? AND cited.field = 'source_evidence' ORDER BY 1`
  return index.rows<[string]>(sql, fileName(path)).flat()
}

/** A file may be named by the end of its path, unless that fits several cited files. */
function citingFiles(project: Project, { files }: Task): Pointer[] {
  return files.flatMap((file) => {
    const cited = citedBeside(project, file)
    const exact = cited.filter((path) => path.toLowerCase() === file)
    const paths = exact.length ? exact : cited.filter((path) => path.toLowerCase().endsWith(`/${file}`))
    if (paths.length > FEW_NOTES) return []
    return paths.flatMap((path) =>
      notesMentioning(project, 'source_evidence', path, SHORTLIST)
        .filter(isAdvice)
        .map((note) => ({ note, strength: 1 / paths.length, reason: `file:${path}` })),
    )
  })
}

function citingFolders(project: Project, { files }: Task): Pointer[] {
  return unique(files.flatMap(foldersAbove))
    .flatMap((folder) => citedBeside(project, folder).filter((path) => path.toLowerCase() === folder))
    .flatMap((path) => {
      const notes = notesMentioning(project, 'source_evidence', path, SHORTLIST).filter(isAdvice)
      return notes.length > FEW_NOTES ? [] : notes.map((note) => ({ note, strength: 1, reason: `file:${path}` }))
    })
}

/** Beside `code` or `requests`, paths say where those count, and bring the note no longer by themselves. */
export function pathsOnlyLimit({ applies_when, requests }: Note): boolean {
  return !!applies_when.code?.length || requests.length > 0
}

/** More notes may share a condition than are shortlisted for it. Those found by their words must not be the ones cut. */
function meetingConditions(project: Project, { intent, text }: Task, byWords: Note[]): Pointer[] {
  return APPLICABILITY_KEYS.flatMap((key) => {
    if (key === 'path_prefixes' && intent.pathHints.length === 0) return []
    const field = `applies_when.${key}`
    const sql = 'SELECT target, count(*) FROM mentions WHERE field = ? GROUP BY target'
    return project.index.rows<[string, number]>(sql, field).flatMap(([value, notes]) => {
      const only = { task_kinds: [], technologies: [], path_prefixes: [], [key]: [value] }
      const strength = key === 'path_prefixes' ? 1 : Math.min(1, FEW_NOTES / notes)
      return conditionsMet(only, intent, text).flatMap((reason) =>
        unique([
          ...byWords.filter((note) => note.applies_when[key].includes(value)),
          ...notesMentioning(project, field, value, SHORTLIST),
        ])
          .filter((note) => key !== 'path_prefixes' || !pathsOnlyLimit(note))
          .map((note) => ({ note, strength, reason })),
      )
    })
  })
}
