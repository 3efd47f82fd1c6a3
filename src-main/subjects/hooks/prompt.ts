import { CLIENTS, isClientId } from '../../clients/clients'
import type { Context } from '../define'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { lateBrief } from './late-brief'
import { notesFor } from './notes'
import { notePrompt } from './request'
import { HookSession, type HookCall } from './session'
import { ASK_OPENING } from './wording'

/** Leaves room for a late brief within an answer of 9,000 bytes. */
const NOTES_BYTES = 4800

export async function hookPrompt(
  context: Context,
  { prompt, ...call }: HookCall & { prompt: string },
): Promise<HookAnswer> {
  const { project, now } = context
  if (prompt.includes(ASK_OPENING)) return {}
  const session = new HookSession(project.root, call, now)
  await notePrompt(session, prompt, now)
  // A client that drops what a prompt hook prints can still run this one, from another client's settings.
  const hearers = [call.client, session.host?.name].filter(isClientId)
  if (!prompt || hearers.some((client) => !CLIENTS[client].hooks.events.prompt)) return {}

  return unlessCold(project, async () => {
    const late = await lateBrief(context, session, call)
    const delivered = [...session.given, ...late.flatMap(({ keys }) => keys)]
    const notes = await notesFor(project, call.client, NOTES_BYTES, { task: prompt, matchesOnly: true, delivered })
    return { context: await session.deliver([...late, notes]), line: late[0]?.line }
  })
}
