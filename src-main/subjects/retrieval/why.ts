import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { PkError } from '../../base/errors'
import { isInside, projectPath, resolveInside } from '../../base/files/paths'
import { patternsCovering } from '../../base/globs'
import { collapsePath, isUnderPrefix, normalisePath } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import type { ClientId } from '../../clients/clients'
import { asRecord, citationOf, withoutLocation } from '../../notes/evidence/evidence'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { labelsOf, type Label } from '../../notes/vault/labels'
import { practicesOf } from '../../notes/vault/ranking'
import { documentsMentioning } from '../../project/index/full-text'
import { mentionsOfPath, type PathMention } from '../../project/index/path-mentions'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { alreadyLoadedBy, passageLoadedBy } from '../import/already-loaded'
import { outdatedBy } from '../rules/source-changes'
import { followedRulebook } from '../rules/followed-rulebook'
import { importedFrom } from '../rules/imported'
import { asRule, type PassageContext } from '../rules/show-passages'
import { rulesGoverning } from './match'
import { passagesAbout } from './passage-concerns'

export interface Concern {
  id: string
  /** A note's type, or `decision`. A journal entry is a `session`. */
  type: string
  title: string
  summary: string
  /** Where it is written, relative to the project root. */
  path: string
  labels: Label[]
  /** Each `kind:value`: `evidence`, `path-prefix`, `touched` or `named` with a path, `option` or `governs` with an id. */
  reasons: string[]
  priority?: Note['priority']
  date?: string | null
  /** Only for a passage of a source, whose reasons are `scope`, `path` and `named`. */
  passage?: PassageContext
}

export interface Why {
  /** The file or folder asked about, relative to the project root. */
  path: string
  /** Notes, the closest first; decisions and sessions, the newest first; then passages, the closest first. */
  nodes: Concern[]
  /** There are more notes, passages, decisions or sessions than the limit. */
  truncated: boolean
}

export interface WhyRequest {
  /** Absolute, or relative to the project. It need not exist. */
  path: string
  /** For each of notes, passages, decisions and sessions. */
  limit: number
  client?: ClientId
}

/** Reads only the documents that it returns, however many name the path. */
export async function why({ project }: Context, request: WhyRequest): Promise<Why> {
  const path = pathInProject(project.root, request.path)
  const mentions = mentionsOfPath(project.index, path)
  const ofGroup = (group: PathMention['group']): PathMention[][] => [
    ...Map.groupBy(
      mentions.filter((mention) => mention.group === group),
      ({ id }) => id,
    ).values(),
  ]
  const rulebook = await followedRulebook(project)
  const importOf = importedFrom(project, rulebook)
  const isPassageLoaded = passageLoadedBy(project, request.client, [path])
  const passages = passagesAbout(rulebook, path)
    .filter(({ passage }) => !isPassageLoaded(passage))
    .map((concern) => ({ ...concern, ...importOf(concern.passage) }))
  const standIns = passages.flatMap(({ notes, isWhole, reasons }) =>
    isWhole ? notes.map((note) => ({ note, reasons })) : [],
  )
  const isLoaded = alreadyLoadedBy(project, request.client, [path])
  const isOutdated = outdatedBy(project, rulebook)
  const groups = [
    noteConcerns(project, path, ofGroup('advice'), standIns, (note) => isLoaded(note) || !!isOutdated(note)),
    decisionConcerns(project, ofGroup('decision')),
    sessionConcerns(project, ofGroup('session')),
  ].map((concerns) => first(concerns, request.limit + 1))
  const given = new Set(groups[0]?.slice(0, request.limit).map(({ id }) => id))
  groups.push(
    passages
      .filter(({ notes, isWhole }) => !isWhole && !notes.some(({ id }) => given.has(id)))
      .map(({ passage, reasons }) => ({ ...asRule(passage), type: 'rule', path: passage.path, labels: [], reasons })),
  )
  const nodes = groups.flatMap((group) => group.slice(0, request.limit))
  const drifted = await driftedNotes(
    project,
    nodes.map(({ id }) => project.vault.node(id)),
  )
  return {
    path,
    nodes: nodes.map((node) => (drifted.has(node.id) ? { ...node, labels: [...node.labels, 'drifted'] } : node)),
    truncated: groups.some(({ length }) => length > request.limit),
  }
}

function first<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = []
  for (const item of items) if (taken.push(item) === count) break
  return taken
}

function pathInProject(root: string, given: string): string {
  const inside = isAbsolute(given)
    ? projectPath(root, isInside(root, given) ? given : resolveInside(root, given))
    : normalisePath(given)
  const path = collapsePath(existsSync(join(root, inside)) ? inside : withoutLocation(inside))
  if (path === undefined) throw new PkError('outside-project', `${given} is not inside the project.`, { file: given })
  if (!path) throw new PkError('invalid-input', 'Name a file or folder inside the project, not the project itself.')
  return path
}

/** The notes that name the path or stand for its passages, then the practices of such options, then the rules that govern them all. */
function* noteConcerns(
  { vault }: Project,
  path: string,
  mentioned: PathMention[][],
  standIns: { note: Note; reasons: string[] }[],
  isLeftOut: (note: Note) => boolean,
): Generator<Concern> {
  const listed = new Map<string, Note>()
  function* offer(note: Note | undefined, reasons: (note: Note) => string[]): Generator<Concern> {
    if (!note || listed.has(note.id) || !isAdvice(note) || isLeftOut(note)) return
    if (patternsCovering(note.does_not_apply_when.path_prefixes, path).length > 0) return
    listed.set(note.id, note)
    const { id, type, title, summary, priority } = note
    const facts = { id, type, title, summary, path: note.path, labels: labelsOf(note), reasons: reasons(note) }
    yield type === 'rule' ? { ...facts, priority } : facts
  }

  for (const mentions of mentioned) {
    const note = vault.node(mentions[0]?.id ?? '')
    const own = mentions.filter((mention) => mention.path === note?.path && holdsFor(note, mention, path))
    if (own.length > 0) yield* offer(note, (found) => unique(own.flatMap((mention) => reasonsOf(found, mention))))
  }
  for (const { note, reasons } of standIns) yield* offer(note, () => reasons)
  for (const option of [...listed.values()].filter(({ type }) => type === 'option')) {
    for (const practice of practicesOf(vault, option)) yield* offer(practice, () => [`option:${option.id}`])
  }
  for (const practice of [...listed.values()].filter(({ type }) => type === 'practice')) {
    for (const rule of rulesGoverning(vault, practice)) yield* offer(rule, () => [`governs:${practice.id}`])
  }
}

/** The index matches each path prefix alone, but a `!pattern` in the same list may exclude the path. */
function holdsFor(note: Note, { how, target }: PathMention, path: string): boolean {
  if (how !== 'path-prefix' || isUnderPrefix(target, path)) return true
  return patternsCovering(note.applies_when.path_prefixes, path).some((prefix) => collapsePath(prefix) === target)
}

function reasonsOf(note: Note, { how, target }: PathMention): string[] {
  if (how !== 'evidence') return [`${how}:${target}`]
  const citing = note.source_evidence.filter((entry) => collapsePath(asRecord(entry).path) === target)
  return citing.map((entry) => `evidence:${citationOf(entry)}`)
}

function plainReasons(mentions: PathMention[]): string[] {
  return unique(mentions.map(({ how, target }) => `${how}:${target}`))
}

function* decisionConcerns({ index }: Project, mentioned: PathMention[][]): Generator<Concern> {
  for (const mentions of mentioned) {
    const [found] = index.documents('decision', mentions[0]?.id ?? '')
    if (!found || documentsMentioning(index, 'retires_decision', found.id, 1).length > 0) continue
    const { id, title, decision, path, date } = found
    const reasons = plainReasons(mentions)
    yield { id, type: 'decision', title, summary: decision ?? '', path, labels: [], reasons, date: date || null }
  }
}

/** A session note and the journal entry with its id are one session. */
function* sessionConcerns({ index, vault }: Project, mentioned: PathMention[][]): Generator<Concern> {
  for (const mentions of mentioned) {
    const id = mentions[0]?.id ?? ''
    const note = [vault.note(id)].find((found) => found?.type === 'session' && !found.broken)
    const [entry] = index.documents('journal', id)
    const path = note?.path ?? entry?.path
    if (path === undefined) continue
    yield {
      id,
      type: 'session',
      title: entry?.title || note?.title || id,
      summary: note?.decision_summary ?? entry?.done ?? '',
      path,
      labels: [],
      reasons: plainReasons(mentions),
      date: entry?.date || (note?.date ?? null),
    }
  }
}
