import { tryGit } from './run-git'

/** The checked-out branch, or `HEAD` when detached. Undefined on the default branch, and without git. */
export async function sideBranch(root: string): Promise<string | undefined> {
  const ask = async (...args: string[]): Promise<string> => (await tryGit(root, args))?.trim() ?? ''
  const branches = (await ask('for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads')).split('\n').filter(Boolean)
  if (branches.length === 0) return undefined
  const current = (await ask('branch', '--show-current')) || 'HEAD'
  const remote = (await ask('symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD')).replace('refs/remotes/origin/', '')
  const usual = [await ask('config', 'init.defaultBranch'), 'main', 'master', 'trunk']
  const main = remote || usual.find((name) => branches.includes(name))
  return main && current !== main ? current : undefined
}
