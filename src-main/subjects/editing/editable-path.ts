import { PkError } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { collapsePath } from '../../base/relative-paths'
import { knowledgeFolders } from '../../notes/layout'
import type { Project } from '../../project/project'
import { isSource } from '../rules/rulebook'

/** The editor reaches Markdown and JSON in the vault and memory folder, and nothing else, by link or otherwise. */
export function editablePath(project: Project, path: string): string {
  const folders = knowledgeFolders(project.layout)
  const real = projectPath(project.root, resolveInside(project.root, path))
  const isIn = (folder: string): boolean =>
    real.startsWith(`${projectPath(project.root, resolveInside(project.root, folder))}/`)
  if (collapsePath(path) === path && /\.(?:md|json)$/i.test(real) && folders.some(isIn)) return path
  throw new PkError('outside-project', `${path} is not a note of this project.`, { file: path })
}

/** A note's file, or else a source. A source is named by its real path, so no link leads the editor to another file. */
export async function editableKind(project: Project, path: string): Promise<'note' | 'source'> {
  if (!isInKnowledge(project, path) && (await isSource(project, path))) {
    if (projectPath(project.root, resolveInside(project.root, path)) === path) return 'source'
  }
  editablePath(project, path)
  return 'note'
}

export function isInKnowledge({ layout }: Project, path: string): boolean {
  return knowledgeFolders(layout).some((folder) => path.startsWith(`${folder}/`))
}
