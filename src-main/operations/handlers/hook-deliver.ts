import { CLIENTS, isClientId } from '../../core/agents/clients'
import type { HookAnswer } from '../../core/hooks/answer'
import { briefKey } from '../../core/hooks/state'
import { ASK_OPENING } from '../../core/hooks/wording'
import { unlessCold } from '../../engine/hooks/cold-index'
import { notesFor } from '../../engine/hooks/notes'
import { notePrompt } from '../../engine/hooks/request'
import { HookSession, type Delivery, type HookCall } from '../../engine/hooks/session'
import { workFiles } from '../../engine/hooks/touched-files'
import type { Context } from '../define'

/** With the broken rules, these stay under 9,000 bytes. */
const BYTES = { lateBrief: 4000, prompt: 4800, edit: 3000 }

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
    const notes = await notesFor(project, call.client, BYTES.prompt, { task: prompt, matchesOnly: true, delivered })
    return { context: await session.deliver([...late, notes]), line: late[0]?.line }
  })
}

export async function hookEdit(context: Context, input: HookCall & { files: string[] }): Promise<HookAnswer> {
  const { project, now } = context
  const edited = workFiles(project, input.files)
  if (edited.length === 0) return {}
  const session = new HookSession(project.root, input, now)
  if (!edited.every((path) => session.marker?.files.includes(path))) await session.update({ files: edited })

  return unlessCold(project, async () => {
    const late = await lateBrief(context, session, input)
    const delivered = [...session.given, ...late.flatMap(({ keys }) => keys)]
    const files = edited.filter((path) => !delivered.includes(`file:${path}`))
    const wanted = { files, matchesOnly: true, delivered }
    const notes = files.length ? [await notesFor(project, input.client, BYTES.edit, wanted)] : []
    const seen = { text: '', keys: files.map((path) => `file:${path}`), delivered: [] }
    const broken = await (await import('../../engine/hooks/broken-rules')).brokenRules(project, edited, delivered)
    return { context: await session.deliver([...late, broken, ...notes, seen]) }
  })
}

/** The brief that the start hook owes, because the index was cold then. */
async function lateBrief(
  context: Context,
  session: HookSession,
  { client, subagent }: HookCall,
): Promise<(Delivery & { line: string })[]> {
  if (subagent || !session.state.begun || session.given.includes(briefKey(client))) return []
  const { openingOf } = await import('./hook-start')
  return [await openingOf(context, session, client, BYTES.lateBrief, true)]
}
