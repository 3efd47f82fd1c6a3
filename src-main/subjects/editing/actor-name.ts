import { userInfo } from 'node:os'
import { tryGit } from '../../base/git/run-git'
import type { Actor } from '../../project/changes/change-set'

/** Who to record in a note: a person as git knows them, or else as the system does. */
export async function actorName(root: string, { kind, name, through }: Actor): Promise<string> {
  if (kind === 'agent') return name || 'agent'
  const person = name || (await tryGit(root, ['config', 'user.name']))?.trim() || userInfo().username
  return through ? `${person} (through ${through})` : person
}
