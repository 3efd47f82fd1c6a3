import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { MEMORY_FOLDER, PROFILE_FILE, VAULT_FOLDERS } from '../../notes/layout'

/** Naming a vault or memory folder means its project, not a new vault inside it. */
export function isKnowledgeFolder(path: string): boolean {
  const name = basename(resolve(path))
  return existsSync(join(path, PROFILE_FILE)) || [...VAULT_FOLDERS, MEMORY_FOLDER].includes(name)
}
