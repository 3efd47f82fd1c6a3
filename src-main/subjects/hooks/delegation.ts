import type { Context } from '../define'
import { delegationKey, hookStateOf, withEmptyContext, withHookState } from '../sessions/live/hook-state'
import type { HookAnswer } from './answer'
import { HookSession, type HookCall } from './session'
import { openSubagent } from './subagent-start'

/** The start or the end of a tool call that runs a subagent. */
export interface Delegation {
  task: string
  isOver: boolean
  /** The answer can be added to the task. Otherwise the subagent's rules come with its first action. */
  takesText: boolean
}

/** What a subagent is given never reaches its parent, so it must not count as the parent's. */
export async function hookDelegation(
  context: Context,
  { delegation: { task, isOver, takesText }, ...call }: HookCall & { delegation: Delegation },
): Promise<HookAnswer> {
  const session = new HookSession(context.project.root, call, context.now)
  const key = delegationKey(task)
  await session.update({}, (sessionFile) => {
    const { delegations } = hookStateOf(sessionFile)
    if (isOver) return withHookState(sessionFile, { delegations: delegations.filter((other) => other !== key) })
    // Two hooks may run for one call. A task that is given again later goes to a new subagent.
    if (delegations.includes(key)) return sessionFile
    return withHookState(withEmptyContext(sessionFile, key), { delegations: [...delegations, key] })
  })
  return takesText && !isOver && !session.unsaved ? openSubagent(context, session) : {}
}
