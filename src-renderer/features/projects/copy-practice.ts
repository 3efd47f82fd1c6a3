import type { ProjectEntry } from '../../../src-main/studio/contract'
import { call } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import type { OutlineEntry } from '../../app/outline'
import { succeeded } from '../../app/toasts'
import { useDocumentsStore } from '../../app/documents/store'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { useProjectsStore } from '../../app/projects/store'

export function otherProjects(): ProjectEntry[] {
  const { activeId } = useProjectsStore()
  return useCheckoutsStore().ordered.filter(({ id, state }) => id !== activeId && state === 'ready')
}

/** Offers a practice of the active project to another. */
export async function copyPractice({ id, title }: OutlineEntry): Promise<void> {
  const { readyId } = useProjectsStore()
  const targets = otherProjects()
  if (!readyId || targets.length === 0) return
  await useDocumentsStore().saveAll()
  const parcel = await call(readyId, 'exportPractice', { id })
  if (succeeded(parcel))
    await showDialog(import('./CopyPracticeDialog.vue'), { noteTitle: title, parcel: parcel.value, targets })
}
