import { PkError } from '../../../base/errors'
import { decodeExactly } from '../../../base/files/read'
import { runGit, splitNul, tryGit } from '../../../base/git/run-git'
import { restoreLineEndings } from '../../../base/text/line-endings'
import { compareText, unique } from '../../../base/text/order'
import { toLf } from '../../../base/text/positions'
import { findConflicts } from '../../../notes/conflict-markers'
import { MEMORY_FOLDER } from '../../../notes/layout'
import type { Draft } from '../../../project/changes/draft'
import type { Project } from '../../../project/project'
import type { Planned, WriteContext } from '../../define'
import { mergeConflicted, mergeMemoryFile } from '../merge/merge-file'
import { isMarker, mapSides, type Merged, type Sides } from '../merge/sides'

export interface MergeReport {
  /** `doubled` counts the fields that now hold the values of both sides. */
  merged: { file: string; doubled: number }[]
  /** What needs a person. */
  left: { file: string; reason: string }[]
}

/** The ids of the versions that git's index holds of a file while it is unmerged. */
type Stages = Partial<Sides>

const SIDE_OF_STAGE = { '1': 'base', '2': 'ours', '3': 'theirs' } as const

/** Plans the repair of every conflicted memory file. `unmerged` are the repaired ones that git still waits for. */
async function planMerge(project: Project, draft: Draft): Promise<MergeReport & { unmerged: string[] }> {
  const stages = await unmergedFiles(project.root)
  const marked = project.index
    .fileProblems()
    .filter(({ file, code }) => code.endsWith('conflict-marker') && file.startsWith(`${MEMORY_FOLDER}/`))
  const report: MergeReport = { merged: [], left: [] }
  for (const file of unique([...stages.keys(), ...marked.map(({ file }) => file)]).sort(compareText)) {
    try {
      const { conflicts, doubled } = await repair(project.root, draft, file, stages.get(file))
      if (conflicts === 0) report.merged.push({ file, doubled })
      else report.left.push({ file, reason: 'Both sides changed the same text. Choose between the markers.' })
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      report.left.push({ file, reason: error.message })
    }
  }
  return { ...report, unmerged: report.merged.map(({ file }) => file).filter((file) => stages.has(file)) }
}

async function markResolved(root: string, files: string[]): Promise<void> {
  if (files.length > 0) await runGit(root, ['--literal-pathspecs', 'add', '--', ...files])
}

async function repair(root: string, draft: Draft, file: string, stages: Stages | undefined): Promise<Merged> {
  if (!/\.md$/i.test(file)) throw new PkError('refused', 'Only Markdown is merged by entry.')
  const original = draft.read(file)
  if (original === undefined || (stages && !(stages.ours && stages.theirs))) {
    throw new PkError('refused', 'One side removed this file. Keep it with "git add", or drop it with "git rm".')
  }
  const text = toLf(original)
  const sides = stages && (await readSides(root, file, stages))
  const hasMarkers = findConflicts(text).length > 0
  // Git takes UTF-16 for binary, and leaves our version with no markers.
  const isUntouched = hasMarkers ? sides && holdsOnly(sides, text) : text === sides?.ours && isUtf16(draft, file)
  if (!isUntouched && !hasMarkers) {
    throw new PkError('refused', 'It has no markers left. If you resolved it by hand, "git add" it.')
  }
  const merged = sides && isUntouched ? mergeMemoryFile(file, sides) : mergeConflicted(file, text)
  if (!merged) throw new PkError('refused', 'Its conflict markers are nested or incomplete.')
  if (isUntouched || merged.conflicts === 0) draft.write(file, restoreLineEndings(original, merged.text))
  return merged
}

function isUtf16(draft: Draft, file: string): boolean {
  return draft.bytes(file)?.includes(0) ?? false
}

/** False once someone has typed into the conflicted file, whose words a merge of git's versions would drop. */
function holdsOnly({ base, ours, theirs }: Sides, text: string): boolean {
  const known = new Set([base, ours, theirs].flatMap((side) => side.split('\n')))
  return text.split('\n').every((line) => known.has(line) || isMarker(line) || !line)
}

async function unmergedFiles(root: string): Promise<Map<string, Stages>> {
  const files = new Map<string, Stages>()
  for (const row of splitNul((await tryGit(root, ['ls-files', '--unmerged', '-z', '--', MEMORY_FOLDER])) ?? '')) {
    const [, id, stage, file = ''] = /^\d+ (\w+) ([123])\t(.*)$/s.exec(row) ?? []
    files.set(file, { ...files.get(file), [SIDE_OF_STAGE[stage as keyof typeof SIDE_OF_STAGE]]: id })
  }
  return files
}

async function readSides(root: string, file: string, stages: Stages): Promise<Sides> {
  const blob = async (id?: string): Promise<string> =>
    id ? runGit(root, ['cat-file', 'blob', id], { encoding: 'latin1' }) : ''
  const [base, ours, theirs] = await Promise.all([blob(stages.base), blob(stages.ours), blob(stages.theirs)])
  return mapSides({ base, ours, theirs }, (bytes) => toLf(decodeExactly(Buffer.from(bytes, 'latin1'), file).text))
}

export async function memoryMerge({ project, draft }: WriteContext): Promise<Planned<MergeReport>> {
  const { unmerged, ...result } = await planMerge(project, draft)
  return { result, change: draft.finish('Merge the memory'), afterwards: () => markResolved(project.root, unmerged) }
}
