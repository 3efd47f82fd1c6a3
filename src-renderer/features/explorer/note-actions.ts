import { Columns2, Copy, Waypoints } from '@lucide/vue'
import { isNodeFile } from '../../../src-main/subjects/review/fitting-verdicts'
import { bridge } from '../../app/bridge'
import { useNavigationStore } from '../../app/navigation'
import type { OutlineEntry } from '../../app/outline'
import { revealEntry } from '../../app/reveal'
import { succeeded } from '../../app/toasts'
import type { MenuItem } from '../../ui/menu'
import { SOURCE_TYPE } from '../../ui/node-types'
import { noteMenu } from '../note-actions/actions'
import { t } from './messages'

export function noteActions(projectId: string, entry: OutlineEntry): MenuItem[] {
  const { id, path } = entry
  const navigation = useNavigationStore()
  const isSource = entry.type === SOURCE_TYPE
  const inGraph = !isSource && isNodeFile(entry)
  const changes = isSource ? [] : noteMenu(entry)
  return [
    { label: t('openAside'), icon: Columns2, run: () => navigation.openNote(path, { aside: true }) },
    { label: t('showInGraph'), icon: Waypoints, disabled: !inGraph, run: () => navigation.showView('graph', id) },
    'separator',
    ...(isSource ? [] : [{ label: t('copyId'), icon: Copy, run: () => bridge.copyText(id).then(succeeded) }]),
    { label: t('copyPath'), icon: Copy, run: () => bridge.copyText(path).then(succeeded) },
    ...revealEntry({ projectId, path }, { label: t('reveal') }),
    ...(changes.length ? ['separator' as const, ...changes] : []),
  ]
}
