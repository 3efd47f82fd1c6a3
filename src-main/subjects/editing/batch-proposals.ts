import { count } from '../../base/text/words'
import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import { isSameEdit, openEdits, writeBatchProposal, type Proposal, type ProposedEdit } from '../../notes/proposal'
import type { Project } from '../../project/project'
import type { WriteContext } from '../define'
import { editOf, newProposalFile } from './proposals'

function pendingBatches({ index }: Project): Proposal[] {
  return index.documents('proposal').filter((proposal) => 'edits' in proposal && proposal.status === 'pending')
}

/**
 * Plans one file that proposes triggers for all these notes, and returns its id. Edits that already wait are left out,
 * and if that is all of them, the id is of the proposal where they wait. It is empty when no note would change.
 */
export function proposeTriggers(context: WriteContext, changes: { note: Note; fields: Fields }[]): string {
  const { project, draft, actor, now } = context
  const wanted = [...Map.groupBy(changes, ({ note }) => note.id).values()]
    .flatMap((own) => own.slice(-1))
    .map(({ note, fields }) => editOf(context, note, fields))
    .filter((edit) => Object.keys(edit.changes).length > 0)
  const pending = pendingBatches(project)
  const holderOf = (edit: ProposedEdit): Proposal | undefined =>
    pending.find((batch) => openEdits(batch).some((other) => isSameEdit(other, edit)))
  const edits = wanted.filter((edit) => !holderOf(edit))
  if (edits.length === 0) return wanted.map(holderOf)[0]?.id ?? ''

  const { id, path } = newProposalFile(project, 'triggers')
  const origin = { session: null, proposed_by: actor.name || 'agent', proposed_at: now.toISOString() }
  const title = `Triggers for ${count(edits.length, 'note')}`
  draft.create(path, writeBatchProposal({ id, title, status: 'pending', edits, ...origin }))
  return id
}

/** The present ids of the notes whose triggers await a person. */
export function hasProposedTriggers(project: Project): Set<string> {
  const edits = pendingBatches(project).flatMap(openEdits)
  return new Set(edits.flatMap(({ target }) => project.vault.nodeOnceNamed(target)?.id ?? []))
}
