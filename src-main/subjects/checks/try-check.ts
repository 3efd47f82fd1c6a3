import { toLf } from '../../base/text/positions'
import { shellWord } from '../../base/text/shell'
import type { Check } from '../../notes/schema'
import { compileCheck, isFault, type Fault } from './compile'
import { prepareForFew } from './few-files'
import type { Match } from './report'
import { runSearches } from './search'

/** What a check finds in a text, as if it were the file at `path`. Nothing, if the check does not look at that file. */
export async function matchesInText(check: Check, path: string, text: string): Promise<Match[] | Fault> {
  const search = await prepareForFew(check, [path])
  if (!search || isFault(search)) return search ?? []
  await runSearches(new Map([[path, toLf(text)]]), [search])
  return search.fault ?? search.matches
}

/**
 * Whether a line of shell runs a check's `command`. A check of several, such as `curl | sh`, needs them all. The
 * check's `paths`, and `scope`, spare a command that the line runs in an unrelated folder.
 */
export async function matchesInCommand(check: Check, line: string, scope: string[] = []): Promise<boolean | Fault> {
  if (!check.command) return false
  const matcher = await compileCheck(check, [])
  if (!('commands' in matcher)) return isFault(matcher) && matcher
  const { fired } = (await import('../rules/fire-commands')).readCommands([line])
  const wanted = matcher.commands.map((words) => words.map((word) => shellWord(word)).join(' '))
  return [scope, check.paths ?? []].every((places) => fired(wanted, places).length === wanted.length)
}
