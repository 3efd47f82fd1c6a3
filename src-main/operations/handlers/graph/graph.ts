import { withCurrentLinks } from '../../../core/authoring/links-section'
import { withProjectLock } from '../../../engine/changes/lock'
import { rebuild, type Rebuilt } from '../../../engine/generated/rebuild'
import { refuseNewerFormat } from '../../../engine/projects/vault-format'
import type { Context, Planned, WriteContext } from '../../define'

export async function graph({ project, now }: Context, { preview }: { preview: boolean }): Promise<Rebuilt> {
  if (preview) return rebuild(project, now, true)
  return withProjectLock(project.root, async () => {
    project.markStale()
    await project.refresh()
    refuseNewerFormat(project, [project.inVault('')])
    return rebuild(project, now, false)
  })
}

export function refreshLinks({ project, draft }: WriteContext): Planned<{ relinked: string[] }> {
  const stale = project.vault.nodes().filter((node) => withCurrentLinks(node.body, node) !== node.body)
  for (const node of stale) draft.edit(node.path, (text) => withCurrentLinks(text, node))
  const change = draft.finish('Refresh Links sections')
  return { result: { relinked: change.files.map(({ path }) => path) }, change }
}
