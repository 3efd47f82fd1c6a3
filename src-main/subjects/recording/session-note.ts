import { currentBranch } from '../../base/git/repository'
import { maskedExcerpt } from '../../base/secrets/secrets'
import { oneLine } from '../../base/text/excerpt'
import { toLf } from '../../base/text/positions'
import { writeSections } from '../../notes/authoring/compose'
import { writeNote } from '../../notes/front-matter/serialize'
import { notePath } from '../../notes/layout'
import { actorName } from '../editing/actor-name'
import { firstText, type CrystallizeInput } from './input'
import type { NewNotes } from './new-notes'
import type { Recording } from './recording'
import type { SessionIdentity } from './session-identity'
import type { Updates } from './updates'

/** What a session's file knew of it. */
export interface SessionRun {
  started: string
  /** Its client, which a command in a sandbox or a bare shell cannot see. */
  agent?: string | null
  /** Given when it is recorded later, by another session, whose agent and branch are not its own. */
  recovered?: { ended: string; agent: string | null; branch: string | null }
}

export interface SessionFacts extends Updates, Pick<NewNotes, 'created' | 'repeated'> {
  title: string
  inputHash: string
  touched: string[]
  adopted: string[]
  inferred: string[]
  rejected: string[]
  delivered: string[]
  run?: SessionRun
  sections?: [string, string][]
}

const TASK_TEXT_LENGTH = 1000

function outcomeLines({ created, updated, proposed, adopted, inferred, rejected, repeated }: SessionFacts): string[] {
  const lines = (label: string, ids: string[]): string[] => ids.map((id) => `- ${label} [[${id}]]`)
  return [
    ...lines('Created', created),
    ...lines('Updated', updated),
    ...lines('Proposed a change to', proposed),
    ...adopted.map((id) => `- Adopted [[${id}]]${inferred.includes(id) ? ' (inferred from the task)' : ''}`),
    ...lines('Turned down', rejected),
    // The words are kept, in case a person finds that the note was no repeat.
    ...repeated.map(({ given: { title, summary, why, body }, existingId }) => {
      const words = [title, summary, why, body].filter((text) => typeof text === 'string').map(oneLine)
      return `- Not written, as it repeats [[${existingId}]]: ${words.filter(Boolean).join(' | ')}`
    }),
  ]
}

/** Plans the session's note, and returns its path. */
export async function planSessionNote(
  { project, draft, actor, now }: Recording,
  { sessionId, noteId, date, earlier }: SessionIdentity,
  input: CrystallizeInput,
  facts: SessionFacts,
): Promise<string> {
  // A session that another tool wrote is in the stored counts already.
  const counted = earlier.filter(({ recorded_by }) => recorded_by !== 'pk')
  const uncounted = (ids: string[], field: 'adopted_nodes' | 'rejected_nodes' | 'derived_nodes'): string[] =>
    ids.filter((id) => !counted.some((note) => note[field].includes(id)))
  const decision = firstText(input.decisionSummary)
  const { started, recovered } = facts.run ?? {}
  const { agent, branch } = recovered ?? {
    agent: actor.kind === 'agent' ? (facts.run?.agent ?? (await actorName(project.root, actor))) : actor.through,
    branch: await currentBranch(project.root),
  }
  const fields = {
    id: noteId,
    type: 'session',
    title: facts.title,
    date,
    topic: firstText(input.topic),
    decision_summary: decision,
    touched_files: facts.touched,
    derived_nodes: uncounted([...facts.created, ...facts.updated], 'derived_nodes'),
    adopted_nodes: uncounted(facts.adopted, 'adopted_nodes'),
    inferred_nodes: facts.inferred.length ? facts.inferred : undefined,
    rejected_nodes: uncounted(facts.rejected, 'rejected_nodes'),
    delivered_nodes: facts.delivered.length ? facts.delivered : undefined,
    proposed_edits: facts.proposed.length ? facts.proposed : undefined,
    status: 'recorded',
    task_text: firstText(await maskedExcerpt(input.taskText ?? '', TASK_TEXT_LENGTH)),
    recorded_by: 'pk',
    recorded_at: now.toISOString(),
    started_at: started,
    ended_at: recovered?.ended,
    continues: noteId === sessionId ? undefined : sessionId,
    agent: firstText(agent),
    branch: firstText(branch),
    input_hash: facts.inputHash,
  }
  const body = writeSections([
    ['Goal', firstText(input.goal) ?? facts.title],
    ['Changes', decision],
    ...(facts.sections ?? []).filter(([, text]) => text !== decision && text !== input.goal),
    ['Crystallization', outcomeLines(facts).join('\n')],
  ])
  const path = project.inVault(notePath('session', noteId, 'stable'))
  draft.create(path, writeNote(fields, toLf(body)))
  return path
}
