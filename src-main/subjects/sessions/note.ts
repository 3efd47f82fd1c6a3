import { PkError } from '../../base/errors'
import { findSecrets } from '../../base/secrets/secrets'
import type { Context } from '../define'
import { newSessionId } from '../recording/session-identity'
import { findClient } from './live/owner'
import { requireSessionId, sessionIdOf } from './live/session-files'
import { updateSessionFile } from './live/update'

/** With no session open, one is opened: a note is not refused for the want of a start. */
export async function sessionNote(
  { project, actor, now }: Context,
  { text, id, owner }: { text: string; id?: string; owner?: number },
): Promise<{ sessionId: string; noteCount: number }> {
  const [secret] = await findSecrets(text)
  if (secret) {
    throw new PkError(
      'secret',
      `The note holds what looks like a secret (${secret.kind}), so it was not saved. ` +
        'Say where the secret is kept, and leave its value out.',
    )
  }
  const client = findClient(owner)
  const chosen = sessionIdOf(project.root, { via: 'command', statedId: id, owner: client?.owner, env: process.env })
  const sessionId = requireSessionId(chosen ?? newSessionId('', now))
  const update = { note: text, owner: client?.owner, agent: actor.name ?? client?.name }
  const { notes } = await updateSessionFile(project.root, sessionId, update, { now })
  return { sessionId, noteCount: notes.length }
}
