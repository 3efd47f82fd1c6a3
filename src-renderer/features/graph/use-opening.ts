import { ref, type Ref } from 'vue'
import type { DrawnNode } from '../../../src-main/subjects/graph/drawing'
import { useNavigationStore } from '../../app/navigation'

/** A note opens in the editor. A source file goes to `openFile`, for the caller to show read-only. A folder is shown in the graph. */
export function useOpening(): { open: (node: DrawnNode) => void; openFile: Ref<string | undefined> } {
  const navigation = useNavigationStore()
  const openFile = ref<string>()
  function open({ id, type, path, line }: DrawnNode): void {
    if (type === 'file') openFile.value = path
    else if (type === 'folder') navigation.showView('graph', id)
    else navigation.openNote(path, { line })
  }
  return { open, openFile }
}
