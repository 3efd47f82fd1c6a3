import type { Context } from '../define'
import { unfinishedWork } from '../journal/git/save'
import { checkProject, type CheckReport } from './check-project'
import { isEnforcing } from './enforcing'

/** Reports only when staged lines break a rule. A merge or a rebase brings others' code, and must finish. */
export async function checkPreCommit({ project }: Context): Promise<{ report: CheckReport | null; stops: boolean }> {
  if (await unfinishedWork(project.root)) return { report: null, stops: false }
  const report = await checkProject(project, { staged: true })
  const stops = isEnforcing() && report.violations.some(({ severity }) => severity === 'error')
  return { report: report.violations.length > 0 ? report : null, stops }
}
