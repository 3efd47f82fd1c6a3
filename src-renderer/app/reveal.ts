import { FolderOpen } from '@lucide/vue'
import type { ProjectFile } from '../../src-main/studio/contract'
import type { MenuAction } from '../ui/menu'
import { bridge } from './bridge'
import { succeeded } from './toasts'

/** The menu entry that shows a file in the file manager. A browser has none. */
export function revealEntry(file: ProjectFile, look: Pick<MenuAction, 'label' | 'disabled'>): MenuAction[] {
  const { revealFile } = bridge
  return revealFile ? [{ ...look, icon: FolderOpen, run: () => revealFile(file).then(succeeded) }] : []
}
