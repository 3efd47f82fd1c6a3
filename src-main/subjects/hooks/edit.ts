import type { HookAnswer } from '../../../core/hooks/answer'
import { brokenRules } from '../../../engine/hooks/broken-rules'
import { unlessCold } from '../../../engine/hooks/cold-index'
import { notesFor } from '../../../engine/hooks/notes'
import { HookSession, type HookCall } from '../../../engine/hooks/session'
import { workFiles } from '../../../engine/hooks/touched-files'
import type { Context } from '../../define'
import { lateBrief } from './late-brief'

/** With a late brief and the broken rules, this stays under 9,000. */
const NOTES_BYTES = 3000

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
    const notes = files.length ? [await notesFor(project, input.client, NOTES_BYTES, wanted)] : []
    const seen = { text: '', keys: files.map((path) => `file:${path}`), delivered: [] }
    const broken = await brokenRules(project, edited, delivered)
    return { context: await session.deliver([...late, broken, ...notes, seen]) }
  })
}
