import { shellWord, type Shell } from '../../base/text/shell'
import type { ChangeRequest } from '../rules/change-input'
import { DEFAULT_BUDGET, type Format } from './candidate'

export interface BundleChoices extends ChangeRequest {
  task: string
  budget: number
  format: Format
  pin: string[]
  drop: string[]
  withCode?: boolean
}

/** The `pk bundle` command that gives the same text, whatever folder it is run in. */
export function bundleCommand(root: string, choices: BundleChoices, shell: Shell): string {
  const { task, budget, format, pin, drop, withCode, diff, commit, uncommitted } = choices
  const words = [
    ...['pk', 'bundle', '-C', root],
    ...(budget === DEFAULT_BUDGET ? [] : ['--budget', String(budget)]),
    ...(format === 'md' ? [] : ['--format', format]),
    ...(withCode ? ['--with-code'] : []),
    ...(diff?.trim() ? ['--diff', '-'] : []),
    ...(commit ? ['--commit', commit] : []),
    ...(uncommitted ? ['--uncommitted'] : []),
    ...pin.flatMap((id) => ['--pin', id]),
    ...drop.flatMap((id) => ['--drop', id]),
    ...(task.startsWith('-') ? ['--'] : []),
    ...(task.trim() ? [task] : []),
  ]
  return words.map((word) => shellWord(word, shell)).join(' ')
}
