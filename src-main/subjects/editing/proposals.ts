import { randomBytes } from 'node:crypto'
import { PkError } from '../../base/errors'
import { revisionOf } from '../../base/files/read'
import type { Fields } from '../../notes/front-matter/serialize'
import { slugOf } from '../../notes/ids'
import { PROPOSALS_FOLDER } from '../../notes/layout'
import type { Note } from '../../notes/note'
import {
  changingFields,
  FIXED_FIELDS,
  isSameEdit,
  replacedValues,
  writeProposal,
  type ProposedEdit,
} from '../../notes/proposal'
import type { Project } from '../../project/project'
import type { Authoring } from './nodes'

export interface ProposalOrigin {
  sessionId?: string | null
  by: string
  now: Date
}

/** What these fields would change in the node, and what that would replace. */
export function editOf({ draft }: Authoring, node: Note, fields: Fields): ProposedEdit {
  const text = draft.read(node.path) ?? ''
  const changes = changingFields(text, fields)
  const fixed = FIXED_FIELDS.find((name) => name in changes)
  if (fixed) throw new PkError('invalid-input', `An edit cannot change the "${fixed}" of "${node.id}".`)
  return { target: node.id, changes, before: replacedValues(text, changes) }
}

/** The random ending keeps two clones that propose for one note from writing one file. */
export function newProposalFile(project: Project, subject: string): { id: string; path: string } {
  const id = `proposal-${slugOf(subject, 40)}-${randomBytes(4).toString('hex')}`
  return { id, path: project.inVault(`${PROPOSALS_FOLDER}/${id}.md`) }
}

/** Plans a file that proposes these fields for the node. If the same edit already waits, that one is returned. */
export function proposeEdit(
  { project, draft }: Authoring,
  node: Note,
  fields: Fields,
  { sessionId = null, by, now }: ProposalOrigin,
): { id: string; path: string } {
  const edit = editOf({ project, draft }, node, fields)
  const waiting = project.index
    .documents('proposal')
    .find((other) => other.status === 'pending' && 'target' in other && isSameEdit(other, edit))
  if (waiting) return { id: waiting.id, path: waiting.path }

  const { id, path } = newProposalFile(project, node.id)
  draft.create(
    path,
    writeProposal({
      id,
      title: `Edit of ${node.title || node.id}`,
      status: 'pending',
      base_revision: revisionOf(draft.bytes(node.path) ?? Buffer.alloc(0)),
      session: sessionId,
      proposed_by: by,
      proposed_at: now.toISOString(),
      ...edit,
    }),
  )
  return { id, path }
}
