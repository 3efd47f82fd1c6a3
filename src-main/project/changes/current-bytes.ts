import { realpathSync } from 'node:fs'
import { basename } from 'node:path'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'

/** The file's bytes, or null. On a disk that ignores letter case, `Cache.md` does not exist while `cache.md` does. */
export function currentBytes(root: string, path: string): Buffer | null {
  const absolute = resolveInside(root, path)
  const bytes = readBytes(absolute, path)
  if (!bytes) return null
  return basename(realpathSync.native(absolute)).normalize() === basename(absolute).normalize() ? bytes : null
}
