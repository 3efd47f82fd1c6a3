import { count, paragraphs, section } from '../../base/text/words'
import type { Written } from '../define'
import type { MergeReport } from './git/merge'
import type { Saved } from './git/save'
import type { RotatedEntry } from './rotate'

const bothKept = (doubled: number): string => `both sides set ${count(doubled, 'field')}, and both values are kept`

export function describeSave({ commit, files }: Saved): string {
  return commit ? section(`Saved as ${commit.slice(0, 7)}`, files) : 'Nothing to save.'
}

export function describeRotation(
  json: { folded: string[]; archived: RotatedEntry[]; limit: number } & Written,
): string {
  const { folded, archived, dryRun, limit } = json
  const lines = archived.map(({ date, title, file }) => `${date}  ${title}  (${file})`)
  return paragraphs(
    section(dryRun ? 'Would fold in' : 'Folded in', folded),
    section(dryRun ? 'Would archive' : 'Archived', lines),
    lines.length === 0 && `Nothing to archive: the journal has no more than ${limit} entries.`,
  )
}

export function describeMerge(json: MergeReport & Written): string {
  const merged = json.merged.map(({ file, doubled }) => (doubled ? `${file}: ${bothKept(doubled)}` : file))
  const left = json.left.map(({ file, reason }) => `${file}: ${reason}`)
  return (
    paragraphs(section(json.dryRun ? 'Would merge' : 'Merged', merged), section('Left for you', left)) ||
    'No memory file is conflicted.'
  )
}

export function describeDriverMerge(path: string, doubled: number): string {
  return doubled ? `pk: in ${path}, ${bothKept(doubled)}.` : ''
}
