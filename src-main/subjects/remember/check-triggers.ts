import { readShellLine } from '../../base/shell/simple-commands'
import { unique } from '../../base/text/order'
import { shellWord } from '../../base/text/shell'
import type { Check } from '../../notes/schema'
import type { NewRule } from './rule-note'

const MIN_LENGTH = 3
const MAX_LENGTH = 200

/**
 * A rule with checks and no trigger for an action takes its triggers from them, so that it is advised before a person
 * has approved it. `matched` holds what each check found in the bad examples.
 */
export function withTriggersOfChecks(rule: NewRule, matched: string[][]): NewRule {
  const { triggers, checks } = rule
  if (triggers.always || [triggers.paths, triggers.code, triggers.commands].some(({ length }) => length > 0))
    return rule
  const commands = checks.flatMap(({ command = '' }) => readShellLine(command).commands.slice(0, 1))
  const ofCode = checks.flatMap((check, n) =>
    check.command ? [] : { check, literals: (matched[n] ?? []).map((text) => sharedText(sourceOf(check), text)) },
  )
  const code = unique(ofCode.flatMap(({ literals }) => literals).filter(({ length }) => length >= MIN_LENGTH))
  const isLimited = ofCode.every(({ check, literals }) => check.paths?.length && literals.length > 0)
  const paths = isLimited ? unique(ofCode.flatMap(({ check }) => check.paths ?? [])) : []
  const lines = unique(commands.map((words) => words.map((word) => shellWord(word)).join(' ')))
  return { ...rule, triggers: { ...triggers, paths, code, commands: lines } }
}

function sourceOf({ pattern, regex = '' }: Check): string {
  return pattern ?? regex.replace(/\\(\W)/g, '$1')
}

/** The longest text that both hold. It is the check's fixed part, and not the example's own names. */
function sharedText(source: string, match: string): string {
  const text = match.slice(0, MAX_LENGTH)
  let longest = ''
  for (let start = 0; start + longest.length < text.length; start++)
    while (start + longest.length < text.length && source.includes(text.slice(start, start + longest.length + 1)))
      longest = text.slice(start, start + longest.length + 1)
  return longest.trim()
}
