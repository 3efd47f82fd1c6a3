import { basename, dirname } from 'node:path'
import { realPathSoFar } from '../../base/files/paths'
import { currentBranch, repositoryOf } from '../../base/git/repository'
import { tryGit } from '../../base/git/run-git'
import type { Context } from '../define'

export interface Checkout {
  /** The same for one project in all worktrees of its repository. */
  family: string
  /** What the project is called in the main worktree. */
  name: string
  /** The commit, on a detached HEAD. */
  branch: string
  isMain: boolean
}

export async function checkout({ project: { root } }: Context): Promise<{ checkout: Checkout | null }> {
  const repository = await repositoryOf(root)
  if (!repository) return { checkout: null }
  const head = (await currentBranch(root)) ?? (await tryGit(root, ['rev-parse', '--short', 'HEAD']))
  const { prefix, top } = repository
  const common = realPathSoFar(repository.common) ?? repository.common
  // A bare repository is `shop.git`, or `shop/.bare`.
  const home = basename(common).startsWith('.') ? dirname(common) : common.replace(/\.git$/, '')
  const [family, name] = [`${common}\0${prefix}`, basename(prefix || home)]
  return { checkout: { family, name, branch: head?.trim() ?? 'HEAD', isMain: home === realPathSoFar(top) } }
}
