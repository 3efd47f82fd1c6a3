import { shellWord } from '../../base/text/shell'
import type { Check } from '../../notes/schema'
import type { HeldRule } from '../checks/held-rule'
import { matchesInCommand } from '../checks/try-check'

export interface CommandBreach {
  rule: HeldRule
  check: Check
}

/** Spares most lines the shell parser: they do not even hold the name of the check's program. */
function mayRun({ command = '' }: Check, line: string): boolean {
  const first = command.split(/\s+/).find((word) => word && !word.includes('=')) ?? ''
  const program = /([\w-]+)[\w.]*\W*$/.exec(first)?.[1] ?? ''
  return command !== '' && line.replace(/["'\\]/g, '').includes(program)
}

/** For each rule, the first of its `command` checks that a line breaks. It starts in `folder` of the project. */
export async function commandBreaches(rules: HeldRule[], line: string, folder = ''): Promise<CommandBreach[]> {
  const found: CommandBreach[] = []
  for (const rule of rules) {
    for (const check of rule.checks.filter((one) => mayRun(one, line))) {
      const isPlaced = folder && (rule.scope.length > 0 || check.paths?.length)
      const placed = isPlaced ? `cd ${shellWord(`./${folder}`)}\n${line}` : line
      if ((await matchesInCommand(check, placed, rule.scope)) !== true) continue
      found.push({ rule, check })
      break
    }
  }
  return found
}

export const readKey = ({ id }: HeldRule): string => `read-first:${id}`

/** The rules without a check that a context was not yet stopped for, with their `commands` as checks. */
export function unreadRules(strong: HeldRule[], given: string[]): HeldRule[] {
  return strong
    .filter((rule) => rule.checks.length === 0 && !given.includes(readKey(rule)))
    .map((rule) => ({ ...rule, checks: rule.commands.map((command) => ({ command })) }))
}
