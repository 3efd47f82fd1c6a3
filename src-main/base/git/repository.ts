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

/** The folder's place in its repository: empty, or ending in a slash. Also empty without git. */
export async function prefixOf(folder: string): Promise<string> {
  return (await tryGit(folder, ['rev-parse', '--show-prefix']))?.replace(/\r?\n$/, '') ?? ''
}

/** Undefined without git, and before the first commit. */
export async function headCommit(folder: string): Promise<string | undefined> {
  return (await tryGit(folder, ['rev-parse', '--verify', 'HEAD']))?.trim()
}

/** Undefined without git, and on a detached HEAD. */
export async function currentBranch(folder: string): Promise<string | undefined> {
  return (await tryGit(folder, ['symbolic-ref', '--short', '--quiet', 'HEAD']))?.trim()
}
