import { userInfo } from 'node:os'
import { tryGit } from '../../base/git/run-git'
import type { Actor } from '../../project/changes/change-set'

/** Who to record in a note: a person as git knows them, or else as the system does. */
export async function actorName(root: string, { kind, name }: Actor): Promise<string> {
  if (name) return name
  if (kind === 'agent') return 'agent'
  return (await tryGit(root, ['config', 'user.name']))?.trim() || userInfo().username
}
