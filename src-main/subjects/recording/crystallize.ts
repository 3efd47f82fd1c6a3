import { PkError } from '../../base/errors'
import { maskedExcerpt } from '../../base/secrets/secrets'
import { unique } from '../../base/text/order'
import { evidencePaths } from '../../notes/evidence/evidence'
import type { ChangeSet } from '../../project/changes/change-set'
import type { Draft } from '../../project/changes/draft'
import type { Planned, WriteContext } from '../define'
import { actorName } from '../editing/actor-name'
import { schemaWarnings } from '../schemas/violations'
import { crystallizeInput, firstText, unknownKeyWarnings, type CrystallizeInput } from './input'
import { planNewNotes, type RepeatedNote, type Resolve } from './new-notes'
import { lastingEvidence, type Recording, type RecordingContext } from './recording'
import { hashOfInput, identifySession } from './session-identity'
import { planSessionNote, type SessionRun } from './session-note'
import { trackEvidence } from './track-evidence'
import { planUpdates, unknownNote } from './updates'

export interface Crystallized {
  mode: 'no-op' | 'session+incubating' | 'session+stable-update' | 'session-only'
  knowledgeRoot: string
  sessionId: string | null
  /** Relative to the project. Null when no session note was written. */
  sessionPath: string | null
  /** This session has recorded the same input before. */
  alreadyRecorded: boolean
  incubatingNodeIds: string[]
  updatedNodeIds: string[]
  /** The notes whose change waits for a person. */
  proposedNodeIds: string[]
  adoptedNodeIds: string[]
  rejectedNodeIds: string[]
  repeatedNodes: RepeatedNote[]
  warnings: string[]
}

export interface CrystallizeOptions {
  /** The adoptions that nobody stated. */
  inferred?: string[]
  /** The new notes cite the touched files for want of anything better. */
  evidenceIsInferred?: boolean
  /** What makes two runs the same, when `input` was derived from it. */
  source?: unknown
  /** The ids of the notes that the agent was given. */
  delivered?: string[]
  run?: SessionRun
  /** More headings and their text for the session note. */
  sections?: [string, string][]
}

export const TITLE_LENGTH = 80

export function nothingRecorded(knowledgeRoot: string): Crystallized {
  return {
    mode: 'no-op',
    knowledgeRoot,
    sessionId: null,
    sessionPath: null,
    alreadyRecorded: false,
    incubatingNodeIds: [],
    updatedNodeIds: [],
    proposedNodeIds: [],
    adoptedNodeIds: [],
    rejectedNodeIds: [],
    repeatedNodes: [],
    warnings: [],
  }
}

/** Plans a session note, new notes and updates on the caller's draft. The project must have a vault. */
export async function planCrystallize(
  context: RecordingContext,
  input: CrystallizeInput,
  {
    inferred = [],
    evidenceIsInferred = false,
    source = input,
    sections = [],
    delivered = [],
    run,
  }: CrystallizeOptions = {},
): Promise<Crystallized> {
  const nothing = nothingRecorded(context.project.knowledgeRoot)
  const lists = [input.incubatingNodes, input.stableUpdates, input.adoptedNodeIds, input.rejectedNodeIds]
  if (input.writeSession === false && lists.every((list) => !list?.length)) return nothing

  const described = await maskedExcerpt(
    firstText(input.goal, input.taskText, input.decisionSummary) ?? '',
    TITLE_LENGTH,
  )
  const title = firstText(input.title, input.topic, described) ?? 'Session'
  const subject = await maskedExcerpt(firstText(input.topic, input.title) ?? described, TITLE_LENGTH)
  const identity = identifySession(context, input.sessionId, subject)
  const { sessionId } = identity
  const inputHash = hashOfInput(source)
  if (identity.earlier.some((note) => note.input_hash === inputHash)) {
    return { ...nothing, sessionId, alreadyRecorded: true }
  }

  const signer = context.actor.through && (await actorName(context.project.root, context.actor))
  const recording: Recording = { ...context, sessionId, signer, citing: [], warnings: [] }
  const { created, repeated, resolve } = planNewNotes(recording, input.incubatingNodes ?? [])
  if (created.some((id) => id.toLowerCase() === sessionId.toLowerCase()))
    throw new PkError('invalid-input', `sessionId: a new note has the id "${sessionId}".`)
  const { updated, proposed } = await planUpdates(recording, input.stableUpdates ?? [], resolve)
  await trackEvidence(recording, evidenceIsInferred)
  recording.warnings.push(...(await schemaWarnings(recording)))
  const { adopted, rejected } = usageIn(recording, input, resolve)
  const touched = evidencePaths(lastingEvidence(recording, input.touchedFiles ?? [], 'touchedFiles'))

  // Usage is counted from session notes, so it cannot be recorded without one.
  const hasUsage = adopted.length + rejected.length > 0
  const facts = {
    title,
    inputHash,
    touched,
    created,
    repeated,
    updated,
    proposed,
    adopted,
    inferred,
    rejected,
    delivered,
    run,
    sections,
  }
  const sessionPath =
    hasUsage || input.writeSession !== false ? await planSessionNote(recording, identity, input, facts) : null
  const changesNotes = hasUsage || updated.length + proposed.length > 0
  const otherwise = changesNotes ? 'session+stable-update' : sessionPath ? 'session-only' : 'no-op'
  return {
    ...nothing,
    mode: created.length ? 'session+incubating' : otherwise,
    sessionId,
    sessionPath,
    incubatingNodeIds: created,
    updatedNodeIds: updated,
    proposedNodeIds: proposed,
    adoptedNodeIds: adopted,
    rejectedNodeIds: rejected,
    repeatedNodes: repeated.map(({ title, existingId, reason, rejected, rejectedReason }) => ({
      title,
      existingId,
      reason,
      rejected,
      rejectedReason,
    })),
    warnings: recording.warnings,
  }
}

function usageIn(
  recording: Recording,
  input: CrystallizeInput,
  resolve: Resolve,
): Record<'adopted' | 'rejected', string[]> {
  const idsIn = (field: 'adoptedNodeIds' | 'rejectedNodeIds'): string[] =>
    unique(
      (input[field] ?? []).map((name, n) => {
        const id = resolve(name)
        if (!id) throw unknownNote(recording, `${field}[${n}]`, name)
        return id
      }),
    )
  const adopted = idsIn('adoptedNodeIds')
  const rejected = idsIn('rejectedNodeIds')
  const both = rejected.find((id) => adopted.includes(id))
  if (both) throw new PkError('invalid-input', `rejectedNodeIds: "${both}" is in adoptedNodeIds too.`)
  return { adopted, rejected }
}

/** The change set of a recording, with its entry for the vault's log. */
export function finishRecording(draft: Draft, action: string, result: Crystallized): ChangeSet {
  const summary = `Record ${result.sessionId ?? 'nothing'}`
  const details = {
    mode: result.mode,
    adopted: result.adoptedNodeIds,
    rejected: result.rejectedNodeIds,
    incubating: result.incubatingNodeIds,
    updated: result.updatedNodeIds,
    proposed: result.proposedNodeIds,
  }
  return draft.finish(summary, { log: { action, summary, details } })
}

export async function crystallize(context: WriteContext, input: CrystallizeInput): Promise<Planned<Crystallized>> {
  const result = await planCrystallize(context, input)
  result.warnings.push(...unknownKeyWarnings(input, crystallizeInput()))
  return { result, change: finishRecording(context.draft, 'pk:crystallize', result) }
}
