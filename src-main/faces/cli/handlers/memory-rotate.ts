import { paragraphs, section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'

export async function memoryRotate(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('memoryRotate', { force: !!invocation.flags.force })
  const { folded, archived, dryRun, limit } = json
  const lines = archived.map(({ date, title, file }) => `${date}  ${title}  (${file})`)
  const text = (): string =>
    paragraphs(
      section(dryRun ? 'Would fold in' : 'Folded in', folded),
      section(dryRun ? 'Would archive' : 'Archived', lines),
      lines.length === 0 && `Nothing to archive: the journal has no more than ${limit} entries.`,
    )
  return { json, text }
}
