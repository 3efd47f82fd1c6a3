import type { LintIssue } from '../../../core/lint/issue'
import { countBySeverity } from '../../../core/lint/report'
import type { Severity } from '../../../core/problem'
import { lintMemory } from '../../../engine/lint/lint-project'
import type { Context } from '../../define'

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
