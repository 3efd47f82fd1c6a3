import type { DrawnNode } from '../../../src-main/core/graph/drawing'
import { bridge } from '../../app/bridge'
import { useNavigationStore } from '../../app/navigation'
import { succeeded } from '../../app/toasts'
import { useProjectsStore } from '../projects/store'

/** A note opens in the editor. A source file is shown in its folder. */
export function openDrawnNode({ type, path, line }: DrawnNode): void {
  const projectId = useProjectsStore().readyId
  if (type !== 'file') useNavigationStore().openNote(path, { line })
  else if (projectId) void bridge.revealFile({ projectId, path }).then(succeeded)
}
