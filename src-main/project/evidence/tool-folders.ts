import { TOOL_FOLDERS } from '../../notes/evidence/policy'
import { MEMORY_FOLDER } from '../../notes/layout'

/** Source is kept in nested folders of these names too, so below the top only `.gitignore` rules them out. */
const OUTPUT_FOLDERS = ['build', 'dist', 'coverage']
const SKIPPED_AT_TOP = new Set([...TOOL_FOLDERS, MEMORY_FOLDER])
const SKIPPED_ANYWHERE = new Set([...SKIPPED_AT_TOP].filter((name) => !OUTPUT_FOLDERS.includes(name)))

export function isToolFolder(folder: string, depth: number): boolean {
  return (depth === 0 ? SKIPPED_AT_TOP : SKIPPED_ANYWHERE).has(folder)
}
