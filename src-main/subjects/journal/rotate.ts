import { PkError } from '../../base/errors'
import { branchesOf, isDefault } from '../../base/git/default-branch'
import { lineEndingOf } from '../../base/text/positions'
import { MEMORY_FOLDER } from '../../notes/layout'
import type { Draft } from '../../project/changes/draft'
import type { Planned, WriteContext } from '../define'
import { KEPT_ENTRIES, splitJournal, withArchived, withIndexRows } from './rotation'
import { foldPending } from './update'

const JOURNAL = `${MEMORY_FOLDER}/SESSIONS.md`
const INDEX = `${MEMORY_FOLDER}/archive/INDEX.md`

export interface RotatedEntry {
  id: string
  date: string
  title: string
  /** The month file that now holds it. */
  file: string
}

/** Plans the move of the journal's older entries into the archive. */
function rotateJournal(draft: Draft): RotatedEntry[] {
  const text = draft.read(JOURNAL) ?? ''
  const { kept, archived } = splitJournal(JOURNAL, text)
  if (archived.length === 0) return []
  const eol = lineEndingOf(text)
  draft.write(JOURNAL, kept)
  for (const [month, entries] of Map.groupBy(archived, ({ month }) => month)) {
    const path = monthFile(month)
    draft.write(path, withArchived(path, draft.read(path) ?? `# ${month}${eol}`, entries))
  }
  draft.write(INDEX, withIndexRows(draft.read(INDEX) ?? `# Archive Index${eol}`, archived))
  return archived.map(({ entry: { id, date, title }, month }) => ({ id, date, title, file: monthFile(month) }))
}

function monthFile(month: string): string {
  return `${MEMORY_FOLDER}/archive/${month}.md`
}

export async function memoryRotate(
  { project, draft }: WriteContext,
  { force }: { force?: boolean },
): Promise<Planned<{ folded: string[]; archived: RotatedEntry[]; limit: number }>> {
  const branches = await branchesOf(project.root)
  const onDefault = isDefault(branches)
  if (!onDefault && !force) {
    const message = 'Rotating on a side branch would conflict with the default branch. Rotate there, or use --force.'
    throw new PkError('refused', message)
  }
  const folded = onDefault ? foldPending({ project, draft }, branches?.default) : []
  return {
    result: { folded, archived: rotateJournal(draft), limit: KEPT_ENTRIES },
    change: draft.finish('Rotate the journal'),
  }
}
