import type { Project } from '../../project/project'
import { filesStaged, type ChangedFiles } from './changed-lines'
import { textsInGit } from './git-texts'
import { isCheckable } from './few-files'

export interface StagedFiles {
  changed: ChangedFiles
  /** As they would be committed, whatever the working tree holds. */
  read(paths: string[]): Promise<Map<string, string>>
}

export async function stagedFiles(project: Project): Promise<StagedFiles> {
  const changed = [...(await filesStaged(project.root))].filter(([path]) => isCheckable(project, path))
  return { changed: new Map(changed), read: (paths) => textsInGit(project.root, '', paths) }
}
