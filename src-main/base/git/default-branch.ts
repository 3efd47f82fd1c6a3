import { tryGit } from './run-git'

const LOCAL = 'refs/heads/'
const ORIGIN = 'refs/remotes/origin/'

/** The default branch is origin's, or else main, master or the only one. True without git, false on a detached HEAD. */
export async function isOnDefaultBranch(folder: string): Promise<boolean> {
  const [head, listed] = await Promise.all([
    tryGit(folder, ['symbolic-ref', '--quiet', 'HEAD']),
    tryGit(folder, ['for-each-ref', '--format=%(refname) %(symref)', LOCAL, ORIGIN]),
  ])
  if (listed === undefined) return true
  if (head === undefined) return false
  const current = head.trim().slice(LOCAL.length)
  const refs = new Map(listed.split('\n').map((line) => line.split(' ') as [string, string | undefined]))
  const ofOrigin = refs.get(`${ORIGIN}HEAD`)
  if (ofOrigin) return ofOrigin === ORIGIN + current
  const usual = ['main', 'master'].find((name) => name === current || refs.has(LOCAL + name) || refs.has(ORIGIN + name))
  if (usual) return usual === current
  return [...refs.keys()].every((ref) => !ref.startsWith(LOCAL) || ref === LOCAL + current)
}
