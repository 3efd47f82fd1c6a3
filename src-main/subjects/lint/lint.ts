import type { LintIssue } from '../../notes/issue'
import type { Context, Planned, WriteContext } from '../define'
import type { AppliedFix, IssuePlace } from './fix'
import { lintProject, lintText } from './lint-project'
import type { LintReport } from './report'

export interface LintOutput extends LintReport {
  generated_at: string
  knowledgeRoot: string
  projectRoot: string
}

export async function lint({ project, now }: Context): Promise<LintOutput> {
  const { knowledgeRoot, root: projectRoot } = project
  return { generated_at: now.toISOString(), knowledgeRoot, ...(await lintProject(project, now)), projectRoot }
}

export async function problemCounts(context: Context): Promise<{ errors: number; warnings: number }> {
  const { project, now } = context
  const inSources = await (await import('../sources/dead-paths')).sourceProblems(context)
  const { error, warning } = (await lintProject(project, now)).summary.by_severity
  return { errors: error, warnings: warning + inSources.issues.length }
}

export async function checkNote(
  { project, now }: Context,
  { path, text }: { path: string; text: string },
): Promise<{ issues: LintIssue[] }> {
  return { issues: await lintText(project, path, text, now) }
}

export async function lintFix(
  { project, draft, now }: WriteContext,
  { issue }: { issue?: IssuePlace },
): Promise<Planned<{ fixed: AppliedFix[] }>> {
  const { planFix, planFixes } = await import('./fix')
  const fixed = await (issue ? planFix(project, draft, issue, now) : planFixes(project, draft, now))
  const [only, ...others] = fixed
  const title = only && others.length === 0 ? `${only.title} in ${only.file}` : `Fix ${fixed.length} lint issues`
  return { result: { fixed }, change: draft.finish(title) }
}
