import { withProjectLock } from '../../project/changes/lock'
import { refuseNewerFormat } from '../../project/vault-format'
import type { Context, Planned, WriteContext } from '../define'
import { planLinks } from '../editing/refresh-links'
import { rebuild, type Rebuilt } from './generated/rebuild'

export async function graph({ project, now }: Context, { preview }: { preview: boolean }): Promise<Rebuilt> {
  if (preview) return rebuild(project, now, true)
  return withProjectLock(project.root, async () => {
    project.markStale()
    await project.refresh()
    refuseNewerFormat(project, [project.inVault('')])
    return rebuild(project, now, false)
  })
}

export async function refreshLinks({ project, draft }: WriteContext): Promise<Planned<{ relinked: string[] }>> {
  await planLinks({ project, draft })
  const change = draft.finish('Refresh Links sections')
  return { result: { relinked: change.files.map(({ path }) => path) }, change }
}
