import type { Context } from '../define'
import type { HookAnswer } from './answer'
import { brokenRules } from './broken-rules'
import { unlessCold } from './cold-index'
import { lateBrief } from './late-brief'
import { notesFor } from './notes'
import { HookSession, type HookCall } from './session'
import { workFiles } from './touched-files'

/** With a late brief and the broken rules, this stays under 9,000. */
const NOTES_BYTES = 3000

export async function hookEdit(context: Context, input: HookCall & { files: string[] }): Promise<HookAnswer> {
  const { project, now } = context
  const edited = workFiles(project, input.files)
  if (edited.length === 0) return {}
  const session = new HookSession(project.root, input, now)
  if (!edited.every((path) => session.sessionFile?.files.includes(path))) await session.update({ files: edited })

  return unlessCold(project, async () => {
    const late = await lateBrief(context, session, input)
    const delivered = [...session.given, ...late.flatMap(({ keys }) => keys)]
    const files = edited.filter((path) => !delivered.includes(`file:${path}`))
    const wanted = { files, matchesOnly: true, delivered }
    const notes = files.length ? [await notesFor(project, input.client, NOTES_BYTES, wanted)] : []
    const seen = { text: '', keys: files.map((path) => `file:${path}`), delivered: [] }
    const broken = await brokenRules(project, edited, delivered)
    return { context: await session.deliver([...late, broken, ...notes, seen]) }
  })
}
