import { pathFilter } from '../../base/globs'
import { checkMatches } from '../checks/check-matches'
import { checkableFiles } from '../checks/prepare'
import type { Context } from '../define'

interface FileTriggers {
  paths: string[]
  except: string[]
  code: string[]
  /** A passage's, which limits the rest. */
  scope?: string[]
}

export interface TriggerReach {
  /** How many of the project's files the paths cover. */
  files: number
  /** How often the `code` strings occur in those files. Null without any, or if the search did not finish. */
  places: number | null
}

/** What a note's triggers match in the project today. */
export async function triggerReach(
  context: Context,
  { paths, except, code, scope = [] }: FileTriggers,
): Promise<TriggerReach> {
  const [isCovered, isExcepted] = [pathFilter(paths), except.length > 0 ? pathFilter(except) : () => false]
  const all = await checkableFiles(context.project, 'recent')
  const files = all.filter(pathFilter(scope)).filter((path) => isCovered(path) && !isExcepted(path)).length
  if (code.length === 0) return { files, places: null }
  const regex = code.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
  const { checks, complete } = await checkMatches(context, { checks: [{ regex, paths, except }], scope })
  return { files, places: complete ? (checks[0]?.total ?? 0) : null }
}
