import { resolve } from 'node:path'
import { tryGit } from './run-git'

export interface Repository {
  top: string
  /** The project's folder in the repository: empty, or ending in a slash. */
  prefix: string
  /** The folder that all worktrees share. */
  common: string
  /** Follows `core.hooksPath`. */
  hooks: string
}

export async function repositoryOf(root: string): Promise<Repository | undefined> {
  const asked = ['--show-toplevel', '--show-prefix', '--git-common-dir', '--git-path', 'hooks']
  const answer = await tryGit(root, ['rev-parse', ...asked])
  if (answer === undefined) return undefined
  const [top = '', prefix = '', common = '', hooks = ''] = answer.split('\n')
  return { top: resolve(top), prefix, common: resolve(root, common), hooks: resolve(root, hooks) }
}
