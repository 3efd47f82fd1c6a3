import type { Planned, WriteContext } from '../define'
import { actorName } from './actor-name'
import { renameNode, type Renamed } from './rename'

export interface RenameResult extends Renamed {
  /** `from` and `to` are relative to the vault. */
  action: { type: 'rename'; node_id: string; former_id: string; from: string; to: string; by: string }
}

export async function rename(
  context: WriteContext,
  { id, newId }: { id: string; newId: string },
): Promise<Planned<RenameResult>> {
  const { project, draft, actor } = context
  const node = project.requireNode(id)
  const by = await actorName(project.root, actor)
  const renamed = renameNode(context, node, newId, by)
  const to = renamed.path.slice(project.inVault('').length)
  return {
    result: { action: { type: 'rename', node_id: newId, former_id: id, from: node.source_path, to, by }, ...renamed },
    change: draft.finish(`Rename ${id} to ${newId}`, {
      log: { action: 'pk:govern:rename', summary: newId, details: { former_id: id } },
    }),
  }
}
