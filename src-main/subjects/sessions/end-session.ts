import { PkError } from '../../base/errors'
import { maskedExcerpt } from '../../base/secrets/secrets'
import { localDay } from '../../base/text/dates'
import { writeJson } from '../../base/text/json'
import { isPlaceholder } from '../../notes/memory/fields'
import type { JournalKey } from '../../notes/memory/journal'
import type { StateChanges } from '../../notes/memory/update'
import { JOURNAL_FIELDS } from '../../notes/memory/vocabulary'
import type { Planned, WriteContext } from '../define'
import { requireSafeId } from '../editing/nodes'
import { journalEntries } from '../journal/state'
import { planMemoryUpdate } from '../journal/update'
import { contained } from '../journal/write/blocks'
import {
  finishRecording,
  nothingRecorded,
  planCrystallize,
  TITLE_LENGTH,
  type Crystallized,
} from '../recording/crystallize'
import { firstText, unknownKeyWarnings } from '../recording/input'
import type { RecordingContext } from '../recording/recording'
import { hashOfInput, newSessionId, suppliedId } from '../recording/session-identity'
import { sessionEndInput, type SessionEndInput } from './end-input'
import { afterRecording } from './live/hook-state'
import { findClient } from './live/owner'
import { endingSessions, keepPast } from './live/past'
import {
  currentSession,
  removeSessionFile,
  sessionFilePath,
  statedRequest,
  type SessionFile,
} from './live/session-files'

export interface SessionEnded extends Crystallized {
  sessionId: string
  /** The file that holds the entry. Null without a memory folder, or with nothing to record. */
  journalPath: string | null
  /** The memory changes wait in a pending file, because this is a side branch. */
  pending: boolean
  decisionIds: string[]
  folded: string[]
}

type Fields = Record<JournalKey, string | undefined>

/** Plans the journal entry and the session note under one id, and closes the session's file. */
async function planSessionEnd(context: RecordingContext, input: SessionEndInput): Promise<SessionEnded> {
  const { project, draft, now } = context
  const { sessionId: supplied, owner, ...given } = input
  const id = suppliedId(supplied)
  const open = currentSession(project, { id: id && requireSafeId(id, 'sessionId'), owner: findClient(owner)?.owner })
  const sessionFile = open && removeSessionFile(draft, open.id)
  const kept = sessionFile && afterRecording(sessionFile, now)
  if (kept) draft.write(sessionFilePath(kept.id), writeJson(kept))
  const fields = fieldsOf(input, sessionFile)
  const resumedId = id ?? sessionFile?.id
  // A session that goes on after its recovery has a new session file, which does not know what was asked.
  if (resumedId && Object.values(fields).some(Boolean)) fields.request ??= recoveredRequest(context, resumedId)
  const title = firstText(
    input.title,
    input.topic,
    await maskedExcerpt(fields.request ?? fields.done ?? '', TITLE_LENGTH),
  )

  const earlier = recordsOf(context, hashOfInput(given))
  const sessionId =
    resumedId ?? earlier.findLast(({ date }) => date === localDay(now))?.id ?? newSessionId(title ?? '', now)
  // Notes taken since the same input was recorded are new, and go with the session file unless they are recorded now.
  const isResumed = !!sessionFile?.notes.length && earlier.some((record) => record.id === sessionId)
  const source = isResumed ? { given, notes: sessionFile.notes } : given
  const nothing = {
    ...nothingRecorded(project.knowledgeRoot),
    sessionId,
    journalPath: null,
    pending: false,
    decisionIds: [],
    folded: [],
  }
  if (!isResumed && earlier.some((record) => record.id === sessionId)) return { ...nothing, alreadyRecorded: true }
  if (!Object.values({ ...given, ...fields }).some(Boolean) && !sessionFile?.files.length) {
    if (sessionFile) return nothing
    throw new PkError('invalid-input', 'There is no open session and nothing to record. Say at least what was done.')
  }

  const { vault, memory } = project.layout
  const forNote = {
    ...input,
    sessionId,
    title,
    goal: input.goal ?? fields.request,
    taskText: input.taskText ?? fields.request,
    decisionSummary: input.decisionSummary ?? fields.done,
    touchedFiles: input.touchedFiles ?? sessionFile?.files,
    // Without a journal, the note is the only record.
    writeSession: memory ? input.writeSession : true,
  }
  const sections = [...(memory ? [] : sectionsOf(fields, input)), ...notesSection(sessionFile, fields)]
  const crystallized = vault
    ? await planCrystallize(context, forNote, {
        source,
        sections,
        delivered: sessionFile?.delivered,
        run: sessionFile && { started: sessionFile.started, agent: sessionFile.agent },
      })
    : nothingRecorded(project.knowledgeRoot)
  const ended = { ...nothing, ...crystallized, sessionId }
  ended.warnings.push(...homeless(input, !!vault, !!memory))
  if (!memory) return ended

  const hasNote = !!vault && input.writeSession !== false
  const { path, warnings, ...updated } = await planMemoryUpdate(context, {
    entry: {
      ...fields,
      done: hasNote ? fields.done : doneWithNotes(fields, sessionFile),
      sessionId,
      title,
      inputHash: hashOfInput(source),
    },
    decisions: input.decisions ?? [],
    ...stateChanges(input, fields),
  })
  return { ...ended, ...updated, journalPath: path, warnings: [...ended.warnings, ...warnings] }
}

/** The sessions that have recorded the input with this hash. */
function recordsOf({ project }: RecordingContext, hash: string): { id: string; date: string | null }[] {
  const entries = journalEntries(project).filter(({ inputHash }) => inputHash === hash)
  const notes = project.layout.memory ? [] : project.vault.sessions().filter((note) => note.input_hash === hash)
  return [
    ...notes.map(({ id, continues, date }) => ({ id: continues ?? id, date })),
    ...entries.map(({ id, sessionId, date }) => ({ id: sessionId ?? id, date })),
  ]
}

function recoveredRequest({ project }: RecordingContext, id: string): string | undefined {
  const entry = journalEntries(project).findLast(({ sessionId }) => sessionId === id)
  return entry?.recovered && entry.request && !isPlaceholder(entry.request) ? entry.request : undefined
}

/** A stated `done` takes the notes' place in the journal, so the session note keeps them. */
function notesSection(sessionFile: SessionFile | undefined, { done }: Fields): [string, string][] {
  const notes = asText(sessionFile?.notes.map(({ text }) => text))
  return notes && notes !== done ? [['Notes', contained(notes)]] : []
}

/** With no session note, the journal is the only place left for them. */
function doneWithNotes({ done }: Fields, sessionFile: SessionFile | undefined): string | undefined {
  const notes = (sessionFile?.notes ?? []).map(({ text }) => text)
  const isSaid = notes.every((text) => done?.includes(text)) || asText(notes) === done
  return isSaid ? done : [done, 'Noted along the way:', asText(notes)].join('\n\n')
}

function asText(value: string | string[] | null | undefined): string | undefined {
  const items = [value ?? []].flat().flatMap((item) => firstText(item) ?? [])
  return items.length > 1 ? items.map((item) => `- ${item.replace(/\r\n?|\n/g, '\n  ')}`).join('\n') : items[0]
}

function fieldsOf(input: SessionEndInput, sessionFile: SessionFile | undefined): Fields {
  return {
    request: firstText(asText(input.request), sessionFile && statedRequest(sessionFile), input.goal, input.taskText),
    done: firstText(asText(input.done), asText(sessionFile?.notes.map(({ text }) => text)), input.decisionSummary),
    verified: asText(input.verified),
    notDone: asText(input.notDone),
    next: firstText(asText(input.next), input.task?.next),
  }
}

function stateChanges({ task, questions, context }: SessionEndInput, { next }: Fields): StateChanges {
  return {
    task: next && task?.next === undefined ? { ...task, next } : (task ?? undefined),
    questions: Array.isArray(questions) ? { add: questions } : (questions ?? undefined),
    context: context ?? undefined,
  }
}

/** What the journal and the decision log would have held, for the session note. */
function sectionsOf(fields: Fields, { decisions }: SessionEndInput): [string, string][] {
  const stated = (Object.keys(fields) as JournalKey[]).map((key): [string, string] => [
    JOURNAL_FIELDS[key].en[0],
    contained(fields[key] ?? ''),
  ])
  const decided = (decisions ?? []).map((decision) =>
    Object.entries(decision)
      .flatMap(([key, value]) =>
        value ? `- ${key}: ${contained([value].flat().join('; ')).replaceAll('\n', '\n  ')}` : [],
      )
      .join('\n'),
  )
  const sections: [string, string][] = [...stated, ['Decisions', decided.join('\n\n')]]
  return sections.filter(([, body]) => body)
}

const NEEDS_MEMORY = ['task', 'questions', 'context'] as const
const NEEDS_VAULT = ['incubatingNodes', 'stableUpdates', 'adoptedNodeIds', 'rejectedNodeIds'] as const

function homeless(input: SessionEndInput, hasVault: boolean, hasMemory: boolean): string[] {
  const lost = (keys: readonly string[], folder: string): string[] =>
    keys
      .filter((key) => Object.keys(input[key] ?? {}).length > 0)
      .map((key) => `${key}: the project has no ${folder}, so this was not recorded. "pk init" makes one.`)
  return [
    ...(hasMemory ? [] : lost(NEEDS_MEMORY, 'memory folder')),
    ...(hasVault ? [] : lost(NEEDS_VAULT, 'knowledge vault')),
  ]
}

export async function sessionEnd(context: WriteContext, input: SessionEndInput): Promise<Planned<SessionEnded>> {
  const result = await planSessionEnd(context, input)
  result.warnings.push(...unknownKeyWarnings(input, sessionEndInput()))
  const { root } = context.project
  const ended = result.journalPath ? endingSessions(root, result.sessionId, context.now) : []
  const afterwards = (): Promise<void> => {
    keepPast(root, ended)
    return Promise.resolve()
  }
  return { result, change: finishRecording(context.draft, 'pk:session:end', result), afterwards }
}
