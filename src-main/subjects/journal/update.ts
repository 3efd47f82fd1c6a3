import { PkError } from '../../base/errors'
import { isDefault } from '../../base/git/default-branch'
import { maskSecretsIn } from '../../base/secrets/secrets'
import { localDay } from '../../base/text/dates'
import { shortHash } from '../../base/text/hash'
import { slugOf } from '../../notes/ids'
import { DETACHED, writeKeptTask, type TaskOwner } from '../../notes/memory/branch-task'
import { readDecisions } from '../../notes/memory/decisions'
import { readJournal, type JournalEntry } from '../../notes/memory/journal'
import { isPendingPath, readPending } from '../../notes/memory/pending'
import { fingerprintsOf, VALUE_FILES } from '../../notes/memory/precedence'
import type {
  Fingerprints,
  MemoryUpdate,
  NewEntry,
  QuestionChanges,
  StateChanges,
  TaskChanges,
} from '../../notes/memory/update'
import { keepEmptiedFolders } from '../../project/changes/keep-folders'
import type { Authoring } from '../editing/nodes'
import { memoryPath, PENDING_FOLDER, pendingPaths } from './files'
import { branchTaskOf, pendingFiles, storedText, weigherOf } from './pending-changes'
import { allDecisions, journalEntries, memoryDocument, standingOf, taskDocument } from './state'
import { ownBranch, taskAfter, type Standing } from './tasks/own-task'
import { appendBlock } from './write/blocks'
import { writeDecisions, writeEntry } from './write/entries'
import { GrowingLog } from './write/growing-log'
import { languageOf, type Language } from './write/language'
import { quoteChanges, writePending } from './write/pending'
import { findQuestion } from './write/questions'
import { replay, type PendingStep } from './write/replay'
import { changeState, emptyFile, STATE_FILES, type MemoryFileName } from './write/state'

export interface MemoryUpdated {
  /** The file that holds the entry. */
  path: string
  pending: boolean
  /** The entry was there already, so nothing was planned. */
  alreadyRecorded: boolean
  decisionIds: string[]
  /** The pending files that were folded in. */
  folded: string[]
  warnings: string[]
}

const SLUG_LENGTH = 40

/** Plans a journal entry and what goes with it: in the memory files, or on a side branch in one pending file. */
export async function planMemoryUpdate(
  context: Authoring & { now: Date },
  update: MemoryUpdate,
): Promise<MemoryUpdated> {
  const { project, draft, now } = context
  const { entry } = update
  if (!/^[^\s<>`]+$/.test(entry.sessionId)) {
    throw new PkError('invalid-input', `sessionId: "${entry.sessionId}" cannot hold spaces, backticks, "<" or ">".`)
  }
  const journal = memoryPath(project, 'sessions')
  const pendingFile = pendingPathOf(entry, now)
  const planned = [journal, pendingFile].flatMap((path) =>
    readJournal(draft.read(path) ?? '').entries.map((found) => ({ ...found, path })),
  )
  const earlier = [...journalEntries(project), ...planned].find((other) => isSameEntry(entry, other))
  const result = { alreadyRecorded: false, decisionIds: [], folded: [], warnings: [] }
  if (earlier) return { ...result, path: earlier.path, pending: isPendingPath(earlier.path), alreadyRecorded: true }

  const date = entry.date ?? localDay(now)
  const language = journalLanguage(context)
  const standing = await standingOf(project)
  const onDefault = isDefault(standing.branches)
  const { task, owner } = onDefault
    ? { task: update.task, owner: undefined }
    : await onSideBranch(context, standing, update)
  const { seen, values } = fingerprints(context, { ...update, task }, language)
  const setting = Object.keys(values).length ? { at: now.toISOString(), values } : undefined
  const sessions = writeEntry({ ...entry, setting }, date, language)
  // A log that cannot be read stops only the sessions that add to it.
  const log = update.decisions?.length ? draft.read(memoryPath(project, 'decisions')) : undefined
  const logLanguage = log ? languageOf(log, readDecisions(log).decisions.at(-1)?.fields) : language
  const { text: decisions, ids } = writeDecisions(update.decisions ?? [], allDecisions(project), date, logLanguage)
  const warnings: string[] = []
  const changes = {
    ...update,
    task,
    questions: update.questions && (await inFull(context, update.questions, warnings)),
  }

  if (!onDefault) {
    draft.create(pendingFile, writePending({ ...changes, sessions, decisions, seen, owner }, language))
    return { ...result, path: pendingFile, pending: true, decisionIds: ids, warnings }
  }
  const folded = foldPending(context, standing.branches?.default)
  append(context, 'sessions', sessions)
  append(context, 'decisions', decisions)
  applyChanges(context, changes, localDay(now))
  return { ...result, path: journal, pending: false, decisionIds: ids, folded, warnings }
}

/** The branch's whole task and its owner, if the session changes it. */
async function onSideBranch(
  { project }: Authoring,
  standing: Standing,
  { entry, task: changes = {} }: MemoryUpdate,
): Promise<{ task?: TaskChanges; owner?: TaskOwner }> {
  if (Object.values<unknown>(changes).every((value) => value === undefined)) return {}
  const name = ownBranch(project.root, standing.branches)
  // The default branch is being rebased.
  if (name && name === standing.branches?.default) return { task: changes }
  const earlier = standing.own?.recorded
  const goesOn = earlier && (name ? earlier.branch === name : earlier.branch.startsWith(DETACHED))
  const branch = name ?? (goesOn ? earlier.branch : DETACHED + shortHash(entry.sessionId))
  // A secret that someone typed into the task file must not spread, nor get an agent's record refused.
  const before = await maskSecretsIn(taskDocument(project, standing)?.text ?? '')
  return {
    task: taskAfter(before, !goesOn, changes),
    owner: { branch, from: goesOn ? earlier.from : earlier?.branch },
  }
}

/** Of the parts that a session sets: as the memory files hold them, and as they will read once it is applied. */
function fingerprints(
  { project }: Authoring,
  changes: StateChanges,
  language: Language,
): Record<'seen' | 'values', Fingerprints> {
  const [seen, values] = [{}, {}]
  for (const name of VALUE_FILES.filter((file) => changes[file])) {
    const text = storedText(project, name)
    Object.assign(seen, fingerprintsOf(name, text, changes))
    Object.assign(
      values,
      fingerprintsOf(name, changeState(name, text, changes, { date: undefined, language }), changes),
    )
  }
  return { seen, values }
}

/** Moves every pending file into the memory files, oldest first, on any branch. Returns their paths. */
export function foldPending(authoring: Authoring, defaultBranch: string | undefined): string[] {
  const { project, draft } = authoring
  const folded: string[] = []
  const paths = pendingPaths(project)
  if (paths.length === 0) return folded
  const weigh = weigherOf(project, pendingFiles(project), defaultBranch)
  let language = journalLanguage(authoring)
  const open = (name: 'sessions' | 'decisions', archived?: string[]): GrowingLog =>
    new GrowingLog(draft.read(memoryPath(project, name)) ?? emptyFile(name, language), archived)
  const archive = journalEntries(project).filter(({ path }) => path.includes('/archive/'))
  const journal = open(
    'sessions',
    archive.map(({ text }) => text),
  )
  // A log that cannot be read stops only a fold that adds to it.
  let log: GrowingLog | undefined
  const steps: PendingStep[] = []
  for (const path of paths) {
    const text = draft.read(path) ?? ''
    const { source, ...pending } = readPending(text)
    if (!source.sessions && !source.decisions && !source.changes) continue
    const { changes, contested } = weigh({ ...pending, path })
    if (source.decisions && !(log ??= open('decisions')).holds(source.decisions)) log.append(source.decisions)
    // A cherry-pick, or a second merge of a squashed branch, brings back a file that was folded before.
    if (!source.sessions || !journal.holds(source.sessions)) {
      const fields = pending.entries.at(-1)?.fields
      if (fields) language = languageOf(text, fields)
      const task = branchTaskOf({ ...pending, path })
      const isKept = task && task.branch !== defaultBranch
      journal.append(isKept ? `${source.sessions}\n\n${writeKeptTask(task)}`.trimStart() : source.sessions)
      steps.push({ path, changes, language })
      keepAsText(journal, path, [quoteChanges(withoutStated(contested, pending.entries), language), source.unread])
    } else keepAsText(journal, path, [source.unread])
    draft.remove(path)
    folded.push(path)
  }
  const write = (name: MemoryFileName, text: string | undefined): void => {
    if (text !== undefined) draft.write(memoryPath(project, name), text)
  }
  keepEmptiedFolders(project.root, draft, folded)
  write('decisions', log?.text)
  write('sessions', journal.text)
  for (const name of STATE_FILES.filter((file) => steps.some(({ changes }) => changes[file]))) {
    write(name, replay(name, draft.read(memoryPath(project, name)), steps).text)
  }
  return folded
}

/** Under a heading of its own, or it would read as part of the entry above. */
function keepAsText(journal: GrowingLog, path: string, parts: string[]): void {
  const kept = parts.filter(Boolean).join('\n\n')
  if (kept) journal.append(`## ${path}\n\n${kept}`)
}

/** Drops the changes that need no mention when they are overruled: a status, and a next step that an entry states. */
function withoutStated({ task, context }: StateChanges, entries: JournalEntry[]): StateChanges {
  const next = entries.some((entry) => entry.next === task?.next) ? undefined : task?.next
  return { task: { ...task, status: undefined, next }, context }
}

function isSameEntry({ sessionId, inputHash }: NewEntry, other: JournalEntry): boolean {
  return other.sessionId === sessionId && (!inputHash || other.inputHash === inputHash)
}

/** Starts with the time in UTC, so that names sort in the order of the sessions wherever they were held. */
function pendingPathOf({ sessionId, inputHash = '' }: NewEntry, now: Date): string {
  const time = now.toISOString().replace(/[:.]/g, '')
  const name = slugOf(sessionId.replace(/^session-\d{4}-\d\d-\d\d-/, ''), SLUG_LENGTH)
  return `${PENDING_FOLDER}/${[time, name, shortHash(sessionId + inputHash)].filter(Boolean).join('-')}.md`
}

export function journalLanguage({ project, draft }: Authoring): Language {
  const text = draft.read(memoryPath(project, 'sessions')) ?? storedText(project, 'task') ?? ''
  return languageOf(text, readJournal(text).entries.at(-1)?.fields)
}

/** Spells out the questions that are meant, so that a later fold cannot take others for them. */
async function inFull({ project }: Authoring, changes: QuestionChanges, warnings: string[]): Promise<QuestionChanges> {
  const text = (await memoryDocument(project, 'memory-questions'))?.text ?? ''
  const named = (action: 'resolve' | 'defer'): string[] =>
    (changes[action] ?? []).flatMap((name) => {
      const found = findQuestion(text, name)
      if (!found) warnings.push(`questions.${action}: "${name}" does not name one question, so none was changed.`)
      return found ?? []
    })
  return { add: changes.add, resolve: named('resolve'), defer: named('defer') }
}

function append(authoring: Authoring, name: 'sessions' | 'decisions', block: string): void {
  if (!block) return
  const { project, draft } = authoring
  const path = memoryPath(project, name)
  draft.write(path, appendBlock(draft.read(path) ?? emptyFile(name, journalLanguage(authoring)), block))
}

function applyChanges(authoring: Authoring, changes: StateChanges, date: string | undefined): void {
  const { project, draft } = authoring
  const language = journalLanguage(authoring)
  for (const name of STATE_FILES.filter((file) => changes[file])) {
    const path = memoryPath(project, name)
    const text = changeState(name, draft.read(path), changes, { date, language })
    if (text !== undefined) draft.write(path, text)
  }
}
