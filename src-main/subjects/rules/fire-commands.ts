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
