import type { Severity } from '../../base/problem'
import type { LintIssue } from '../../notes/issue'
import type { Context } from '../define'
import { lintMemory } from './lint-project'
import { countBySeverity } from './report'

export interface MemoryCheckOutput {
  projectRoot: string
  summary: { issue_count: number; by_severity: Record<Severity, number> }
  issues: LintIssue[]
}

export async function memoryCheck({ project, now }: Context): Promise<MemoryCheckOutput> {
  const issues = await lintMemory(project, now)
  const summary = { issue_count: issues.length, by_severity: countBySeverity(issues) }
  return { projectRoot: project.root, summary, issues }
}
