import { MEMORY_FOLDER } from '../../notes/layout'
import { isPendingPath } from '../../notes/memory/pending'
import type { Project } from '../../project/project'
import type { MemoryFileName } from './write/state'

export const PENDING_FOLDER = `${MEMORY_FOLDER}/pending`

function memoryPaths({ index }: Project): string[] {
  return index.rows<[string]>('SELECT path FROM files WHERE path GLOB ? ORDER BY path', `${MEMORY_FOLDER}/*`).flat()
}

/** Where the file is, in whatever case it was named, or where it would be. */
export function memoryPath(project: Project, name: MemoryFileName): string {
  const usual = `${MEMORY_FOLDER}/${name.toUpperCase()}.md`
  return memoryPaths(project).find((path) => path.toLowerCase() === usual.toLowerCase()) ?? usual
}

/** Oldest first: their names start with the time. */
export function pendingPaths(project: Project): string[] {
  return memoryPaths(project).filter(isPendingPath)
}
