import type { LintIssue } from '../../../src-main/notes/issue'
import { runWrite } from '../../app/writes/write'
import { engineText } from '../../ui/engine-text/engine-text'
import { t } from './messages'

export interface OfferedFix {
  label: string
  /** Saves open notes, repairs the file, and offers Undo. */
  run: () => Promise<unknown>
}

/** The buttons that go with a problem, the likeliest first. */
export function fixesOf({ file, code, line, column, fix, removal }: LintIssue, projectId?: string): OfferedFix[] {
  return [fix?.title ?? [], removal ?? []].flat().map((title) => ({
    label: engineText(title),
    run: () => runWrite('lintFix', { issue: { file, code, line, column, title } }, { done: t('mended'), projectId }),
  }))
}
