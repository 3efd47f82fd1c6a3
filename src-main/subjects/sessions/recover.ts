import { PkError } from '../../base/errors'
import { headOf } from '../../base/git/checkout'
import { currentBranch } from '../../base/git/repository'
import { maskSecretsIn } from '../../base/secrets/secrets'
import { writeJson } from '../../base/text/json'
import { evidencePaths } from '../../notes/evidence/evidence'
import { RECOVERED_TITLE } from '../../notes/memory/vocabulary'
import type { AdoptingChange } from '../../project/changes/record'
import { removeCopy } from '../../project/session-copies'
import type { Planned, WriteContext } from '../define'
import { pageLanguage } from '../graph/generated/obsidian-files'
import { journalLanguage, planMemoryUpdate } from '../journal/update'
import { planCrystallize } from '../recording/crystallize'
import { applyPolicy, type RecordingContext } from '../recording/recording'
import { hashOfInput } from '../recording/session-identity'
import { orphanedSessions } from './live/other-checkouts'
import { keepPast, recoveredSession, type PastSession } from './live/past'
import { closeInProgress, IN_PROGRESS_FILE, plainSession } from './live/plain'
import { statedRequest, type LocalSession, type SessionFile } from './live/session-file'
import { plannedSessionFile, sessionFilePath } from './live/session-files'
import { sessionOf } from './live/session-of'
import { localSessions } from './live/sessions'
import { recoveredEntry } from './recovered-entry'

export interface RecoveredSession extends Pick<LocalSession, 'id' | 'date' | 'notes'> {
  title: string
  /** The file that now holds its notes. */
  path: string | null
}

export interface Recovery {
  recovered: RecoveredSession[]
  /** The ids of sessions that had nothing to record. */
  closed: string[]
  /** The ids of open sessions that were left alone. */
  kept: string[]
  damaged: string[]
}

/** The session files that a recovery takes. */
interface Takings {
  /** From removed worktrees, under the paths of their copies. */
  adopted: Map<string, SessionFile>
  past: PastSession[]
}

/** Force takes sessions whose owner is unknown too, and with an id even one whose owner runs. Fills the takings. */
export async function planRecovery(
  context: RecordingContext,
  { id, force }: { id?: string; force: boolean },
  { adopted, past }: Takings = { adopted: new Map(), past: [] },
): Promise<Recovery> {
  const { sessions, damaged } = await localSessions(context.project, context.now)
  const named = sessions.filter((session) => id === undefined || session.id === id)
  if (id !== undefined && damaged.includes(sessionFilePath(id))) plannedSessionFile(context.draft, id)
  if (id !== undefined && force && named.length === 0) {
    throw new PkError('not-found', `No open session has the id "${id}". See "pk session list".`)
  }
  const isDue = ({ state }: LocalSession): boolean =>
    state === 'abandoned' || (force && (state === 'open' || (state === 'live' && id !== undefined)))

  const recovery: Recovery = { recovered: [], closed: [], kept: [], damaged }
  const { orphans } = orphanedSessions(context.project.root)
  for (const session of named.filter(({ state }) => state !== 'unclosed').reverse()) {
    const take = session.path === IN_PROGRESS_FILE ? takePlain : takeSessionFile
    const orphan = orphans.get(session.path)
    if (orphan) adopted.set(session.path, orphan)
    const taken = orphan ? takenFrom(orphan, session) : isDue(session) && (await take(context, session.id, isDue))
    if (taken && taken.sessionFile?.notes.length) past.push(recoveredSession(taken.sessionFile, taken.inputHash))
    if (!taken) recovery.kept.push(session.id)
    else if (taken.session.notes.length) recovery.recovered.push(await record(context, taken))
    else recovery.closed.push(session.id)
  }
  return recovery
}

interface Taken {
  /** Its request is fit to be committed. */
  session: LocalSession
  /** With the id, this keys the entry: the same notes are never recorded twice, and later ones are not lost. */
  inputHash: string
  sessionFile?: SessionFile
}

type IsDue = (session: LocalSession) => boolean

/** Judges the draft's own copy, since the session may have spoken after it was listed. */
function takeSessionFile({ draft, now }: RecordingContext, id: string, isDue: IsDue): Taken | undefined {
  const sessionFile = plannedSessionFile(draft, id)
  const session = sessionFile && sessionOf(sessionFile, now)
  if (!sessionFile || !session || !isDue(session)) return undefined
  if (sessionFile.notes.length) draft.remove(session.path)
  else draft.write(session.path, writeJson({ ...sessionFile, closed: now.toISOString() }))
  return takenFrom(sessionFile, session)
}

function takenFrom(sessionFile: SessionFile, session: LocalSession): Taken {
  return {
    session: { ...session, request: statedRequest(sessionFile) },
    inputHash: hashOfInput(sessionFile.notes),
    sessionFile,
  }
}

async function takePlain(context: RecordingContext, id: string, isDue: IsDue): Promise<Taken | undefined> {
  const { project, draft, now } = context
  const plain = await plainSession(project, draft.read(IN_PROGRESS_FILE) ?? '', now)
  if (plain?.session.id !== id || !isDue(plain.session)) return undefined
  closeInProgress(draft)
  return plain
}

async function record(context: RecordingContext, { session, inputHash }: Taken): Promise<RecoveredSession> {
  const { project } = context
  const { id, date, request, notes, delivered, path: keptIn, heartbeat, agent } = await maskSecretsIn(session)
  const { noteBranches, started } = session
  const branch = await maskSecretsIn(noteBranches?.at(-1) ?? session.branch)
  const head = headOf(project.root)
  const here = head.branch ?? head.commit ?? (await currentBranch(project.root)) ?? null
  const work = { request, notes, noteBranches, here }
  const run = started ? { started, recovered: { ended: heartbeat, agent, branch } } : undefined
  const files = session.files.length ? evidencePaths(applyPolicy(project, session.files).kept) : []
  if (!project.layout.memory) {
    const words = await maskSecretsIn(recoveredEntry({ ...work, files: [] }, pageLanguage(project)))
    const input = {
      sessionId: id,
      title: words.title,
      taskText: request,
      decisionSummary: words.summary,
      touchedFiles: files,
    }
    const { sessionPath } = await planCrystallize(context, input, { source: inputHash, delivered, run })
    return { id, date, notes, title: words.title, path: sessionPath }
  }
  const language = journalLanguage(context)
  const words = await maskSecretsIn(recoveredEntry({ ...work, files }, language))
  // The plain protocol knows its recovered entries by their exact title.
  const title = keptIn === IN_PROGRESS_FILE ? RECOVERED_TITLE[language][0] : words.title
  // Only a session note counts hits, and ties the session to its files.
  if (project.layout.vault && delivered.length + files.length > 0) {
    const input = { sessionId: id, title, taskText: request, touchedFiles: files }
    await planCrystallize(context, input, { source: inputHash, delivered, run })
  }
  const { done, verified, notDone } = words
  const entry = { done, verified, notDone, title, request, date, sessionId: id, inputHash, recovered: true }
  return { id, date, notes, title, path: (await planMemoryUpdate(context, { entry })).path }
}

export async function sessionRecover(
  context: WriteContext,
  input: { id?: string; force: boolean },
): Promise<Planned<Recovery>> {
  const adopted = new Map<string, SessionFile>()
  const past: PastSession[] = []
  const result = await planRecovery(context, input, { adopted, past })
  const ids = [...result.recovered.map(({ id }) => id), ...result.closed]
  const change: AdoptingChange = {
    ...context.draft.finish(`Recover ${ids.join(', ')}`),
    adopted: [...adopted.values()].map((orphan) => ({
      path: sessionFilePath(orphan.id),
      text: writeJson({ ...orphan, closed: context.now.toISOString() }),
    })),
  }
  const afterwards = (): Promise<void> => {
    keepPast(context.project.root, past)
    for (const path of adopted.keys()) removeCopy(path)
    return Promise.resolve()
  }
  return { result, change, afterwards }
}
