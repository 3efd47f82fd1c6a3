import picomatch from 'picomatch/posix'
import { isUnderPrefix } from './relative-paths'

/** Brackets alone make no glob: `app/[id]` is a folder. */
export function isGlob(pattern: string): boolean {
  return /[*?]|\{[^{}]*,/.test(pattern)
}

/** Whether an entry of `path_prefixes`, which is a folder, a file or a glob, covers a project-relative path. */
export function coversPath(pattern: string, path: string): boolean {
  if (!isGlob(pattern)) return isUnderPrefix(path, pattern)
  return picomatch.isMatch(path, pattern.includes('/') ? pattern : `**/${pattern}`, { dot: true, nocase: true })
}
