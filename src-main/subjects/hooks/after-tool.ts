import { unique } from '../../base/text/order'
import { mayFire } from '../rules/may-fire'
import type { RuleAccess } from './access'
import { actionOf, asTriggered } from './action'
import type { HookAnswer } from './answer'
import { afterEdit } from './broken-rules'
import { isBriefOwed, lateBrief } from './late-brief'
import { occasionOfTool } from './occasion'
import { overlapWith } from './overlap'
import { HookSession, type Delivery, type HookCall } from './session'
import { Settled } from './settled'
import type { ToolCall } from './tool-call'

export async function hookAfterTool(
  access: RuleAccess,
  { tool, ...call }: HookCall & { tool: ToolCall },
): Promise<HookAnswer> {
  const { project, now } = access
  const session = new HookSession(project.root, call, now)
  const action = await actionOf(project, tool, session.state.turnStarted)
  const edited = unique(action.edited.map(({ path }) => path))
  session.occasion = occasionOfTool(edited, action.read, tool.shell?.command)
  if (!edited.every((path) => session.sessionFile?.files.includes(path))) await session.update({ files: edited })

  const inForce = await access.rules(action.doubt)
  if (!inForce) return { cold: true }
  const { checked, digest } = inForce
  const answer: HookAnswer = {}
  const defer = (): void => void (answer.cold = true)
  const warnings = async (): Promise<Delivery[]> => [
    await overlapWith(access, session, edited),
    ...(edited.length > 0 || tool.shell
      ? [await afterEdit(access, session, checked, edited, tool.shell?.command)]
      : []),
  ]

  const hits = digest && (await mayFire(project.root, digest.triggers, { ...asTriggered(action), defer }))
  const settled = hits && new Settled(project.root, digest, session, hits, action.opened)
  if (!(await isBriefOwed(session)) && settled?.isSo) {
    const context = await session.deliver(await warnings())
    return { ...answer, context }
  }
  return access.withEngine(async (context) => {
    const { loadedPassages, rulesAtAction } = await import('./action-rules')
    const late = await lateBrief(context, session)
    const parts = [...late.parts, ...(await warnings()), await rulesAtAction(context.project, session, action, defer)]
    const text = await session.deliver(parts)
    settled?.learn(await loadedPassages(context.project, session))
    return { ...answer, context: text }
  })
}
