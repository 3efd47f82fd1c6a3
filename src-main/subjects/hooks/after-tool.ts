import { unique } from '../../base/text/order'
import type { Context } from '../define'
import { actionOf } from './action'
import { rulesAtAction } from './action-rules'
import type { HookAnswer } from './answer'
import { afterEdit } from './broken-rules'
import { unlessCold } from './cold-index'
import { lateBrief } from './late-brief'
import { occasionOfTool } from './occasion'
import { overlapWith } from './overlap'
import { HookSession, type HookCall } from './session'
import type { ToolCall } from './tool-call'

export async function hookAfterTool(
  context: Context,
  { tool, ...call }: HookCall & { tool: ToolCall },
): Promise<HookAnswer> {
  const { project, now } = context
  const session = new HookSession(project.root, call, now)
  const action = await actionOf(project, tool, session.state.turnStarted)
  const edited = unique(action.edited.map(({ path }) => path))
  session.occasion = occasionOfTool(edited, action.read, tool.shell?.command)
  if (!edited.every((path) => session.sessionFile?.files.includes(path))) await session.update({ files: edited })

  return unlessCold(project, async () => {
    const answer: HookAnswer = {}
    const late = await lateBrief(context, session)
    const broken =
      edited.length > 0 || tool.shell ? [await afterEdit(context, session, edited, tool.shell?.command)] : []
    const rules = await rulesAtAction(project, session, action, () => (answer.cold = true))
    const overlap = await overlapWith(context, session, edited)
    return { ...answer, context: await session.deliver([...late.parts, overlap, ...broken, rules]) }
  })
}
