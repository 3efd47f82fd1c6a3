import { PkError } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { collapsePath } from '../../base/relative-paths'
import { knowledgeFolders } from '../../notes/layout'
import type { Project } from '../../project/project'

/** The editor reaches Markdown and JSON in the vault and memory folder, and nothing else, by link or otherwise. */
export function editablePath(project: Project, path: string): string {
  const folders = knowledgeFolders(project.layout)
  const real = projectPath(project.root, resolveInside(project.root, path))
  const isIn = (folder: string): boolean =>
    real.startsWith(`${projectPath(project.root, resolveInside(project.root, folder))}/`)
  if (collapsePath(path) === path && /\.(?:md|json)$/i.test(real) && folders.some(isIn)) return path
  throw new PkError('outside-project', `${path} is not a note of this project.`, { file: path })
}
