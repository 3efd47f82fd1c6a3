import { pathFilter, patternsCovering } from '../../base/globs'
import { unique } from '../../base/text/order'
import { isEnforced, type Curation, type Triggers } from './triggers'

/** A file that an agent reads or edits, or that a diff changes. */
export interface TouchedFile {
  /** From the project root. */
  path: string
  /** The lines that the edit adds or removes, joined by LF. Empty for a read. */
  changed: string
}

export type ActionTriggers = Pick<Triggers, 'paths' | 'code' | 'commands' | 'requests'>

/** An action, ready to try triggers on. */
export interface Tried {
  files: TouchedFile[]
  byCommands: (wanted: string[], scope: string[]) => string[]
}

/** An `always` passage is given when a context begins, and never for an action. */
export function waitsForActions(curation: Curation): boolean {
  return !curation.always && (!curation.skip || isEnforced(curation))
}

export function firedBy(triggers: ActionTriggers, scope: string[], { files, byCommands }: Tried): string[] {
  return [...firedByFiles(triggers, scope, files), ...byCommands(triggers.commands, scope)]
}

export type NoteTriggerKey = 'code' | 'commands' | 'path_prefixes'

/** For each key of a note's `applies_when`, whether one of its values fits. No note fires unless one of its does. */
export function valueTests(
  { files, byCommands }: Tried,
  follow: (patterns: string[]) => string[],
): Record<NoteTriggerKey, (value: string) => boolean> {
  const changed = files.map((file) => file.changed).join('\n')
  return {
    code: (text) => changed.includes(text),
    commands: (text) => byCommands([text], []).length > 0,
    path_prefixes: (pattern) => files.some(({ path }) => pathFilter(follow([pattern]))(path)),
  }
}

/**
 * Why a rule's `paths` or `code` fire for these files, as `path:GLOB` or `code:TEXT`. Empty when they do not. `scope`
 * limits both, and `paths` fire by themselves only where there is no `code` or `requests` for them to limit.
 */
export function firedByFiles(triggers: ActionTriggers, scope: string[], files: TouchedFile[]): string[] {
  const { paths, code, requests } = triggers
  if (code.length === 0 && (paths.length === 0 || requests.length > 0)) return []
  // Looking for a text costs far less than compiling a glob.
  const has = ({ changed }: TouchedFile): boolean => code.length === 0 || code.some((text) => changed.includes(text))
  if (!files.some(has)) return []
  const [inScope, inPaths] = [pathFilter(scope), pathFilter(paths)]
  const concerned = files.filter(({ path }) => inScope(path) && inPaths(path))
  if (code.length === 0)
    return unique(concerned.flatMap(({ path }) => patternsCovering(paths, path))).map((glob) => `path:${glob}`)
  return code.filter((text) => concerned.some(({ changed }) => changed.includes(text))).map((text) => `code:${text}`)
}
