import type { LintIssue } from '../../../src-main/notes/issue'
import type { Input } from '../../../src-main/operations/table'
import { useNavigationStore } from '../../app/navigation'
import { previewWrite, runWrite, type WriteName } from '../../app/writes/write'
import { engineText } from '../../ui/engine-text/engine-text'
import { t } from './messages'

export interface OfferedFix {
  label: string
  run: () => unknown
}

/** What the message tells the reader of a terminal to run. A change of several files is shown before it is made. */
function commandFor({ code, node_id, curate_entry }: LintIssue, projectId?: string): OfferedFix | undefined {
  const previewed = <N extends WriteName>(label: string, name: N, input: Input<N>): OfferedFix => ({
    label,
    run: () => previewWrite(name, input, { title: label, done: t('mended'), projectId }),
  })
  switch (code) {
    case 'drift-moved':
      return previewed(t('followMove'), 'driftFix', { id: node_id ?? undefined })
    case 'trigger-path-moved':
      return {
        label: t('followMove'),
        run: () => runWrite('curate', { entries: [curate_entry] }, { done: t('mended'), projectId }),
      }
    case 'trigger-path-missing':
      return { label: t('editTriggers'), run: () => useNavigationStore().openRule(node_id ?? '') }
    case 'memory-long-journal':
      return previewed(t('rotate'), 'memoryRotate', {})
    case 'memory-missing-file':
      return previewed(t('addFiles'), 'init', { only: 'memory' })
    case 'drift-changed':
    case 'drift-missing':
    case 'import-source-changed':
      return { label: t('review'), run: () => useNavigationStore().showView('review') }
    default:
      return undefined
  }
}

/** The buttons that go with a problem, the likeliest first. */
export function fixesOf(issue: LintIssue, projectId?: string): OfferedFix[] {
  const { file, code, line, column, fix, removal } = issue
  const own = [fix?.title ?? [], removal ?? []].flat().map((title) => ({
    label: engineText(title),
    run: () => runWrite('lintFix', { issue: { file, code, line, column, title } }, { done: t('mended'), projectId }),
  }))
  const command = commandFor(issue, projectId)
  return command ? [...own, command] : own
}
