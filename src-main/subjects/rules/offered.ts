import { oneLine } from '../../base/text/excerpt'
import { remembered } from '../../notes/vault/note-groups'
import type { Passage, Rulebook } from './rulebook'
import { isCurated, isEnforced } from './triggers'

/** The passages that may be given unasked: not those marked `skip`, nor a line that only introduces the next ones. */
export const offeredPassages = remembered(({ passages }: Rulebook): Passage[] =>
  passages.filter((passage, n) =>
    isCurated(passage.curation)
      ? !passage.curation.skip || isEnforced(passage.curation)
      : !leads(passage, passages[n + 1]),
  ),
)

function leads({ text }: Passage, next: Passage | undefined): boolean {
  const line = oneLine(text)
  if (!next) return false
  return (next.leadIn === line && /[:：][*_]*$/.test(line)) || next.headings.includes(line.replace(/\*\*|__/g, ''))
}
