import { basename } from 'node:path'
import { runGit, splitNul } from '../../base/git/run-git'
import { decodeText } from '../../base/text/encoding'
import type { LintIssue } from '../../notes/issue'
import { findTextProblems } from '../../project/index/text-problems'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { MEMORY_PATHS, unfinishedWork } from '../journal/git/save'
import { lintMemory } from './lint-project'
import { lintSettings } from './settings'

/** The errors that should stop a commit. With none, `stage` adds the memory folder's changes to it. */
export async function memoryPreCommit(
  { project, now }: Context,
  { stage }: { stage: boolean },
): Promise<{ issues: LintIssue[] }> {
  const work = await unfinishedWork(project.root)
  // A rebase replays old states of the folder, and must be able to finish.
  if (work === 'rebase') return { issues: [] }
  const errors = onlyErrors(await lintMemory(project, now))
  if (errors.length > 0) return { issues: errors }
  // `git commit FILE` works on a temporary index. What is added to that looks reverted in the real one afterwards.
  const isPartial = basename(process.env.GIT_INDEX_FILE ?? '').startsWith('next-index-')
  if (stage && !work && !isPartial) await stageMemory(project.root)
  return { issues: onlyErrors(await inStagedVersions(project)) }
}

function onlyErrors(issues: LintIssue[]): LintIssue[] {
  return issues.filter(({ severity }) => severity === 'error')
}

async function stageMemory(root: string): Promise<void> {
  const changed = await runGit(root, [
    'ls-files',
    '-z',
    '--modified',
    '--others',
    '--exclude-standard',
    ...MEMORY_PATHS,
  ])
  if (changed) await runGit(root, ['update-index', '--add', '--remove', '-z', '--stdin'], { input: changed })
}

/** A secret that was staged and then taken out of the file would still be committed. */
async function inStagedVersions(project: Project): Promise<LintIssue[]> {
  const changed = async (...options: string[]): Promise<string[]> =>
    splitNul(await runGit(project.root, ['diff', '--name-only', '--relative', '-z', ...options, ...MEMORY_PATHS]))
  const [staged, editedSince] = await Promise.all([changed('--cached', '--diff-filter=d'), changed()])
  const settings = lintSettings(project)
  const issues: LintIssue[] = []
  for (const file of staged.filter((path) => editedSince.includes(path))) {
    const bytes = await runGit(project.root, ['cat-file', 'blob', `:./${file}`], { encoding: 'latin1' })
    for (const problem of await findTextProblems(decodeText(Buffer.from(bytes, 'latin1')).text)) {
      const message = `In the staged version: ${problem.message}`
      issues.push(...settings.apply({ ...problem, message, file, node_id: null, node_type: null }))
    }
  }
  return issues
}
