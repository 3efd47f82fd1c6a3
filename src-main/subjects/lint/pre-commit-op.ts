import type { LintIssue } from '../../notes/issue'
import type { Context } from '../define'
import { checkCommit } from './pre-commit'

export async function memoryPreCommit(
  { project, now }: Context,
  { stage }: { stage: boolean },
): Promise<{ issues: LintIssue[] }> {
  return { issues: await checkCommit(project, now, stage) }
}
