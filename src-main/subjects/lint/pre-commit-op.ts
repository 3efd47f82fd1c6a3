import type { LintIssue } from '../../../core/lint/issue'
import { checkCommit } from '../../../engine/memory/git/pre-commit'
import type { Context } from '../../define'

export async function memoryPreCommit(
  { project, now }: Context,
  { stage }: { stage: boolean },
): Promise<{ issues: LintIssue[] }> {
  return { issues: await checkCommit(project, now, stage) }
}
