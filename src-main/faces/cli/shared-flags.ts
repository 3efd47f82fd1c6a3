import { PkError } from '../../base/errors'
import { CLIENT_IDS } from '../../clients/clients'
import type { Annotation } from '../../notes/issue-text'
import type { Flag, InputFlag, Invocation } from './command'

export const FORMAT_FLAG: Flag = {
  syntax: '--format <format>',
  help: 'text (default), or github for annotations in GitHub Actions',
  choices: ['text', 'github'],
}

export const ISSUE_FLAGS: Flag[] = [{ syntax: '--strict', help: 'exit 1 for warnings too' }, FORMAT_FLAG]

export const INPUT_FILE_FLAG: Flag = {
  syntax: '-i, --input <file>',
  help: 'the session as JSON, or - for standard input',
}

export const CLIENT_FLAG: InputFlag<'client'> = {
  input: 'client',
  value: 'name',
  help: `${CLIENT_IDS.slice(0, -1).join(', ')} or ${CLIENT_IDS.at(-1) ?? ''}: leave out notes imported from files that it loads`,
}

export function checkIssueFormat({ flags }: Invocation): void {
  if (flags.format === 'github' && flags.json) throw new PkError('usage', 'Use either --json or --format github.')
}

/** Undefined for the text format. */
export async function annotationsIfAsked(invocation: Invocation, findings: Annotation[]): Promise<string | undefined> {
  if (invocation.flags.format !== 'github') return undefined
  return (await import('./github')).githubAnnotations((await invocation.project()).root, findings)
}

export function hasFailed({ flags }: Invocation, { error, warning }: { error: number; warning: number }): boolean {
  return error > 0 || (!!flags.strict && warning > 0)
}
