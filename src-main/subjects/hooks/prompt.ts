import { CLIENTS, isClientId } from '../../clients/clients'
import type { Context } from '../define'
import { delegationKey } from '../sessions/live/hook-state'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { lateBrief } from './late-brief'
import { rulesAtPrompt } from './prompt-rules'
import { notePrompt } from './request'
import { HookSession, type HookCall } from './session'
import { OWN_REQUEST } from './wording'

export async function hookPrompt(
  context: Context,
  { prompt, ...call }: HookCall & { prompt: string },
): Promise<HookAnswer> {
  const { project, now } = context
  if (prompt.includes(OWN_REQUEST)) return {}
  const session = new HookSession(project.root, call, now)
  session.occasion = { moment: 'prompt' }
  // A subagent's task is no request of the user's, and begins no turn.
  const isTask = call.subagent !== undefined || session.state.delegations.includes(delegationKey(prompt))
  if (!isTask) await notePrompt(session, prompt, now, { start: null })
  // A client that drops what a prompt hook prints can still run this one, from another client's settings.
  const hearers = [call.client, session.host?.name].filter(isClientId)
  if (!prompt || hearers.some((client) => !CLIENTS[client].hooks.events.prompt)) return {}

  return unlessCold(project, async () => {
    const { parts, line } = await lateBrief(context, session)
    return { context: await session.deliver([...parts, await rulesAtPrompt(project, session, prompt)]), line }
  })
}
