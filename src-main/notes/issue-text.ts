import type { Problem, Severity } from '../base/problem'
import { compareText } from '../base/text/order'
import { count, section } from '../base/text/words'
import type { LintIssue } from './issue'

/** `file` is relative to the project root, and `code` becomes the title. */
export type Annotation = Problem & { file: string }

export function issuesByFile(issues: LintIssue[]): string {
  const sorted = issues.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line)
  const lineOf = ({ line, severity, message, code, fix }: LintIssue): string =>
    `${String(line).padStart(3)}  ${severity.padEnd(7)}  ${message}  [${code}${fix && !fix.suggestion ? ', fixable' : ''}]`
  return [...Map.groupBy(sorted, ({ file }) => file)].map(([file, own]) => section(file, own.map(lineOf))).join('\n\n')
}

export function issueTotals({ error, warning, info }: Record<Severity, number>): string {
  return `${count(error, 'error')}, ${count(warning, 'warning')}, ${info} info.`
}
