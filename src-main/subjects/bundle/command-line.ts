import { DEFAULT_BUDGET, type Format } from './candidate'

export type Shell = 'posix' | 'powershell'

export interface BundleChoices {
  task: string
  budget: number
  format: Format
  pin: string[]
  drop: string[]
  withCode?: boolean
}

/** The `pk bundle` command that gives the same text, whatever folder it is run in. */
export function bundleCommand(root: string, choices: BundleChoices, shell: Shell): string {
  const { task, budget, format, pin, drop, withCode } = choices
  const words = [
    ...['pk', 'bundle', '-C', root],
    ...(budget === DEFAULT_BUDGET ? [] : ['--budget', String(budget)]),
    ...(format === 'md' ? [] : ['--format', format]),
    ...(withCode ? ['--with-code'] : []),
    ...pin.flatMap((id) => ['--pin', id]),
    ...drop.flatMap((id) => ['--drop', id]),
    ...(task.startsWith('-') ? ['--'] : []),
    ...(task.trim() ? [task] : []),
  ]
  return words.map((word) => quote(word, shell)).join(' ')
}

function quote(word: string, shell: Shell): string {
  // PowerShell keeps a bare `--` for itself, and takes curly quotes for straight ones.
  if (/^[\w./-]+$/.test(word) && (shell === 'posix' || word !== '--')) return word
  return `'${shell === 'posix' ? word.replaceAll("'", "'\\''") : word.replace(/['‘’‚‛]/g, '$&$&')}'`
}
