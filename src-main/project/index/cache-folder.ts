import { homedir } from 'node:os'
import { join } from 'node:path'

export function cacheFolder(): string {
  const { PK_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (PK_CACHE_DIR) return PK_CACHE_DIR
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'pk-studio')
  return join((process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME) || join(homedir(), '.cache'), 'pk-studio')
}
