import { randomBytes } from 'node:crypto'
import { PkError } from '../../base/errors'
import { revisionOf } from '../../base/files/read'
import { isSameValue } from '../../base/text/same-value'
import type { Fields } from '../../notes/front-matter/serialize'
import { slugOf } from '../../notes/ids'
import { PROPOSALS_FOLDER } from '../../notes/layout'
import type { Note } from '../../notes/note'
import { changingFields, FIXED_FIELDS, replacedValues, writeProposal } from '../../notes/proposal'
import type { Authoring } from './nodes'

export interface ProposalOrigin {
  sessionId?: string | null
  by: string
  now: Date
}

/** Plans a file that proposes these fields for the node. If the same edit already waits, that one is returned. */
export function proposeEdit(
  { project, draft }: Authoring,
  node: Note,
  fields: Fields,
  { sessionId = null, by, now }: ProposalOrigin,
): { id: string; path: string } {
  const text = draft.read(node.path) ?? ''
  const changes = changingFields(text, fields)
  const fixed = FIXED_FIELDS.find((name) => name in changes)
  if (fixed) throw new PkError('invalid-input', `An edit cannot change the "${fixed}" of "${node.id}".`)
  const before = replacedValues(text, changes)

  const waiting = project.index
    .documents('proposal')
    .filter(({ target, status }) => target === node.id && status === 'pending')
    .find((other) => isSameValue(other.changes, changes) && isSameValue(other.before, before))
  if (waiting) return { id: waiting.id, path: waiting.path }

  // The random ending keeps two clones that propose for one note from writing one file.
  const id = `proposal-${slugOf(node.id, 40)}-${randomBytes(4).toString('hex')}`
  const path = project.inVault(`${PROPOSALS_FOLDER}/${id}.md`)
  draft.create(
    path,
    writeProposal({
      id,
      title: `Edit of ${node.title || node.id}`,
      target: node.id,
      status: 'pending',
      base_revision: revisionOf(draft.bytes(node.path) ?? Buffer.alloc(0)),
      session: sessionId,
      proposed_by: by,
      proposed_at: now.toISOString(),
      changes,
      before,
    }),
  )
  return { id, path }
}
