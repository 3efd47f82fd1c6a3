import { CLIENTS, isClientId } from '../../clients/clients'
import type { Context } from '../define'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { lateBrief } from './late-brief'
import { notesFor } from './notes'
import { notePrompt } from './request'
import { HookSession, type HookCall } from './session'
import { ASK_OPENING } from './wording'

/** With a late brief, this stays under 9,000. */
const NOTES_BYTES = 4800

export async function hookPrompt(
  context: Context,
  { prompt, ...call }: HookCall & { prompt: string },
): Promise<HookAnswer> {
  const { project, now } = context
  if (prompt.includes(ASK_OPENING)) return {}
  const session = new HookSession(project.root, call, now)
  await notePrompt(session, prompt, now)
  // Cursor and Copilot run Claude Code's hooks too, and drop what this one prints.
  const hearers = [call.client, session.host?.name].filter(isClientId)
  if (!prompt || hearers.some((client) => !CLIENTS[client].events.prompt)) return {}

  return unlessCold(project, async () => {
    const late = await lateBrief(context, session, call)
    const delivered = [...session.given, ...late.flatMap(({ keys }) => keys)]
    const notes = await notesFor(project, call.client, NOTES_BYTES, { task: prompt, matchesOnly: true, delivered })
    return { context: await session.deliver([...late, notes]), line: late[0]?.line }
  })
}
