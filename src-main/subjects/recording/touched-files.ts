import { prefixOf } from '../../base/git/repository'
import { splitNul, tryGit } from '../../base/git/run-git'
import { isUnderPrefix } from '../../base/relative-paths'
import { evidencePaths } from '../../notes/evidence/evidence'
import { MEMORY_FOLDER } from '../../notes/layout'
import { evidenceLocator } from '../../project/evidence/exists'
import type { Project } from '../../project/project'
import type { AutoCrystallizeInput } from './input'
import { applyPolicy } from './recording'
import { isProcessFile, type TaskContext } from './task-context'

const CONFIDENCE = { explicit: 'high', 'task-context': 'medium', 'git-status': 'low', none: 'none' } as const

export interface TouchedFiles {
  evidenceSource: keyof typeof CONFIDENCE
  evidenceConfidence: (typeof CONFIDENCE)[keyof typeof CONFIDENCE]
  touchedFiles: string[]
}

export const NOTHING_TOUCHED: TouchedFiles = { evidenceSource: 'none', evidenceConfidence: 'none', touchedFiles: [] }

/** Changed and untracked files that still exist, from the project's root even when that is below the repository's. */
async function changedFiles(project: Project): Promise<string[]> {
  const [prefix, status = ''] = await Promise.all([
    prefixOf(project.root),
    tryGit(project.root, ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--', '.']),
  ])
  const exists = evidenceLocator(project)
  return splitNul(status)
    .map((entry) => entry.slice('XY '.length + prefix.length))
    .filter((path) => !isProcessFile(path) && !isUnderPrefix(path, MEMORY_FOLDER) && exists(path))
}

/** From the first source that has any, filtered by the evidence policy. */
export async function findTouchedFiles(
  project: Project,
  input: AutoCrystallizeInput,
  task: TaskContext,
): Promise<TouchedFiles> {
  const from = (evidenceSource: TouchedFiles['evidenceSource'], paths: string[]): TouchedFiles => ({
    evidenceSource,
    evidenceConfidence: CONFIDENCE[evidenceSource],
    touchedFiles: evidencePaths(applyPolicy(project, paths).kept),
  })
  const hints = input.candidateEvidenceHints?.length ? input.candidateEvidenceHints : task.candidateEvidenceHints
  if (input.touchedFiles?.length) return from('explicit', input.touchedFiles)
  if (hints.length) return from('task-context', hints)
  return input.allowGitStatusFallback ? from('git-status', await changedFiles(project)) : NOTHING_TOUCHED
}
