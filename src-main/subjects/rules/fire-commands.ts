import { fixedPart } from '../../base/fixed-part'
import { withoutExclusions } from '../../base/globs'
import { collapsePath, isAbsolutePath, isUnderPrefix } from '../../base/relative-paths'
import { matchesCommand } from '../../base/shell/match-command'
import { readShellLine, type SimpleCommand } from '../../base/shell/simple-commands'
import type { Triggers } from './triggers'

/** Why a rule's `commands` fire, as `command:TEXT`. Apart from `fire.ts`, so that an edit loads no shell parser. */
export function firedByCommands({ commands: wanted }: Pick<Triggers, 'commands'>, run: SimpleCommand[]): string[] {
  return wanted
    .filter((text) => {
      const [pattern] = readShellLine(text).commands
      return pattern && run.some((command) => matchesCommand(pattern, command))
    })
    .map((text) => `command:${text}`)
}

export interface CommandsRead {
  /** Of simple commands. */
  count: number
  errors: string[]
  /** As `firedByCommands`, but not for a command that runs in a folder that has nothing to do with `scope`. */
  fired: (wanted: string[], scope: string[]) => string[]
  /** The folders in which the line runs this command: all that a scope could ask about. */
  foldersOf: (wanted: string) => string[]
}

export function readCommands(lines: string[], start = ''): CommandsRead {
  const read = lines.map(readShellLine)
  const placed = read.flatMap(({ commands }) => {
    let folder: string | undefined = start
    return commands.map((words) => {
      const [program, target] = words.filter((word) => !/^-./.test(word))
      if (program === 'cd' || program === 'pushd' || program === 'popd') folder = folderAfter(folder, target)
      // A command with `..` may work on any folder, as may one whose folder is not known.
      return { words, folder: words.some((word) => word.includes('../')) ? '' : (folder ?? '') }
    })
  })
  return {
    count: placed.length,
    errors: read.flatMap(({ error }) => error ?? []),
    fired(commands, scope) {
      if (commands.length === 0) return []
      const run = placed.filter(({ folder }) => mayConcern(scope, folder)).map(({ words }) => words)
      return firedByCommands({ commands }, run)
    },
    foldersOf: (wanted) =>
      placed.flatMap(({ words, folder }) => firedByCommands({ commands: [wanted] }, [words]).map(() => folder)),
  }
}

/** Undefined once the text no longer tells where in the project the shell is. */
function folderAfter(folder: string | undefined, target = '~'): string | undefined {
  const isPlain = !isAbsolutePath(target) && !/^[~-]|[$`*?]/.test(target)
  return folder !== undefined && isPlain ? collapsePath(`${folder}/${target}`) : undefined
}

/** A command in a folder above the scope may well work on it, as a test runner at the root does. */
function mayConcern(scope: string[], folder: string): boolean {
  const places = withoutExclusions(scope).map(fixedPart)
  if (!folder || places.length === 0) return true
  return places.some((place) => !place || isUnderPrefix(folder, place) || isUnderPrefix(place, folder))
}
