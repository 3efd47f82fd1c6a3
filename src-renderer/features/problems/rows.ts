import type { LintIssue } from '../../../src-main/notes/issue'
import type { Severity } from '../../../src-main/base/problem'
import { compareText } from '../../../src-main/base/text/order'

export const SEVERITIES: Severity[] = ['error', 'warning', 'info']

export type ProblemRow = { key: string; file: string } & (
  { kind: 'file'; count: number; open: boolean } | { kind: 'issue'; issue: LintIssue }
)

/** Files with errors first, and each file's problems by line. */
export function problemRows(issues: LintIssue[], folded: ReadonlySet<string>): ProblemRow[] {
  return [...Map.groupBy(issues, ({ file }) => file)]
    .map(([file, own]) => ({
      file,
      own,
      worst: SEVERITIES.findIndex((level) => own.some(({ severity }) => severity === level)),
    }))
    .sort((a, b) => a.worst - b.worst || compareText(a.file, b.file))
    .flatMap(({ file, own }): ProblemRow[] => {
      const open = !folded.has(file)
      const listed = open ? own.sort((a, b) => a.line - b.line || (a.column ?? 0) - (b.column ?? 0)) : []
      return [
        { kind: 'file', key: file, file, count: own.length, open },
        ...listed.map((issue, n): ProblemRow => ({ kind: 'issue', key: `${file}\n${n}`, file, issue })),
      ]
    })
}
