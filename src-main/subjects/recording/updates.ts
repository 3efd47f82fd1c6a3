import { PkError } from '../../base/errors'
import { mergeUpdate } from '../../notes/authoring/merge'
import type { Note } from '../../notes/note'
import { changingFields } from '../../notes/proposal'
import { isRetired, isVouchedFor } from '../../notes/vault/ranking'
import { actorName } from '../editing/actor-name'
import { updateNode } from '../editing/nodes'
import { proposeEdit } from '../editing/proposals'
import type { UpdateInput } from './input'
import { withResolvedRelations, type Resolve } from './new-notes'
import { permittedFields, signed, type Recording } from './recording'

export interface Updates {
  updated: string[]
  /** The notes whose change waits for a person. */
  proposed: string[]
}

export async function planUpdates(recording: Recording, inputs: UpdateInput[], resolve: Resolve): Promise<Updates> {
  const { project, draft, actor, sessionId, now, warnings } = recording
  const updates: Updates = { updated: [], proposed: [] }
  const seen = new Set<Note>()
  for (const [n, { id, type, body, why, ...given }] of inputs.entries()) {
    const at = `stableUpdates[${n}]`
    const node = project.vault.nodeOnceNamed(id.trim().normalize('NFC'))
    const refuse = (fault: string): PkError => new PkError('invalid-input', `${at}.${fault}`)
    if (!node) throw unknownNote(recording, `${at}.id`, id)
    if (type && type !== node.type) throw refuse(`type: "${id}" is of type ${node.type}.`)
    if (seen.has(node)) throw refuse(`id: "${id}" is updated twice. Give its changes together.`)
    if (actor.kind === 'agent' && isRetired(node)) {
      throw refuse(`id: "${id}" was rejected, archived or superseded, and only a person can change it.`)
    }
    seen.add(node)
    if (body ?? why) warnings.push(`${at}: an update changes fields only, so its body or reason was left out.`)

    const fields = withResolvedRelations(recording, permittedFields(recording, given, at, node), at, resolve)
    const needsPerson = (): boolean =>
      (isVouchedFor(node) || isRetired(node)) &&
      Object.keys(changingFields(draft.read(node.path) ?? '', fields)).length > 0
    if (actor.kind === 'agent' && isVouchedFor(node)) {
      if (!needsPerson()) continue
      proposeEdit(recording, node, fields, { sessionId, by: await actorName(project.root, actor), now })
      updates.proposed.push(node.id)
    } else {
      const merged = mergeUpdate(
        draft.read(node.path) ?? '',
        needsPerson() ? signed(recording, fields) : fields,
        sessionId,
      )
      const path = updateNode(recording, node, merged)
      if (fields.source_evidence) recording.citing.push(path)
      updates.updated.push(node.id)
    }
  }
  return updates
}

export function unknownNote({ project }: Recording, field: string, id: string): PkError {
  const other = project.vault.note(id)
  const fault = other ? `"${id}" is ${other.broken ? 'broken' : 'a session'}.` : `no note has the id "${id}".`
  return new PkError('not-found', `${field}: ${fault}`, { file: other?.path })
}
