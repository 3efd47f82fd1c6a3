import { pathFilter, type PathTest } from '../../base/globs'
import type { Check } from '../../notes/schema'

/** Whether `paths` and `except` let a check look at a file. No `paths` means every file. */
export function scopeOf({ paths = [], except = [] }: Check): PathTest {
  return pathFilter([...paths, ...except.map((pattern) => `!${pattern}`)])
}
