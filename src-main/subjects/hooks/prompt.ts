import { CLIENTS, isClientId } from '../../clients/clients'
import { delegationKey } from '../sessions/live/hook-state'
import type { RuleAccess } from './access'
import type { HookAnswer } from './answer'
import { lateBrief } from './late-brief'
import { notePrompt } from './request'
import { HookSession, type HookCall } from './session'
import { OWN_REQUEST } from './wording'

export async function hookPrompt(
  access: RuleAccess,
  { prompt, ...call }: HookCall & { prompt: string },
): Promise<HookAnswer> {
  const { project, now } = access
  if (prompt.includes(OWN_REQUEST)) return {}
  const session = new HookSession(project.root, call, now)
  session.occasion = { moment: 'prompt' }
  // A subagent's task is no request of the user's, and begins no turn.
  const isTask = call.subagent !== undefined || session.state.delegations.includes(delegationKey(prompt))
  if (!isTask) await notePrompt(session, prompt, now, { start: null })
  // A client that drops what a prompt hook prints can still run this one, from another client's settings.
  const hearers = [call.client, session.host?.name].filter(isClientId)
  if (!prompt || hearers.some((client) => !CLIENTS[client].hooks.events.prompt)) {
    access.distrust()
    return {}
  }

  if (!(await access.rules('real'))) return { cold: true }
  return access.withEngine(async (context) => {
    const { rulesAtPrompt } = await import('./prompt-rules')
    const { parts, line } = await lateBrief(context, session)
    return { context: await session.deliver([...parts, await rulesAtPrompt(context.project, session, prompt)]), line }
  })
}
