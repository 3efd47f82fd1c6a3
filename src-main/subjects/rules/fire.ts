import { pathFilter, patternsCovering } from '../../base/globs'
import { unique } from '../../base/text/order'
import type { Triggers } from './triggers'

/** A file that an agent reads or edits, or that a diff changes. */
export interface TouchedFile {
  /** From the project root. */
  path: string
  /** The lines that the edit adds or removes, joined by LF. Empty for a read. */
  changed: string
}

/**
 * Why a rule's `paths` or `code` fire for these files, as `path:GLOB` or `code:TEXT`. Empty when they do not. `scope`
 * limits both, and `paths` fire by themselves only where there is no `code` or `requests` for them to limit.
 */
export function firedByFiles(triggers: Triggers, scope: string[], files: TouchedFile[]): string[] {
  const { paths, code, requests } = triggers
  if (code.length === 0 && (paths.length === 0 || requests.length > 0)) return []
  const [inScope, inPaths] = [pathFilter(scope), pathFilter(paths)]
  const concerned = files.filter(({ path }) => inScope(path) && inPaths(path))
  if (code.length === 0)
    return unique(concerned.flatMap(({ path }) => patternsCovering(paths, path))).map((glob) => `path:${glob}`)
  return code.filter((text) => concerned.some(({ changed }) => changed.includes(text))).map((text) => `code:${text}`)
}
