import { tryGit } from './run-git'

const LOCAL = 'refs/heads/'
const REMOTE = 'refs/remotes/'
const ORIGIN = `${REMOTE}origin/`

export interface Branches {
  /** Undefined on a detached HEAD. */
  current: string | undefined
  /** Origin's, or else main, master or the only one. */
  default: string | undefined
  /** The default branch's full names, here and on origin, as far as they exist. */
  defaultRefs: string[]
  local: string[]
  /** Those of the remotes too, without the remote's name. */
  all: Set<string>
}

/** Undefined without git. */
export async function branchesOf(folder: string): Promise<Branches | undefined> {
  const [head, listed] = await Promise.all([
    tryGit(folder, ['symbolic-ref', '--quiet', 'HEAD']),
    tryGit(folder, ['for-each-ref', '--format=%(refname) %(symref)', LOCAL, REMOTE]),
  ])
  if (listed === undefined) return undefined
  const current = head?.trim().slice(LOCAL.length)
  const refs = new Map(listed.split('\n').map((line) => line.split(' ') as [string, string | undefined]))
  const under = (start: string): string[] =>
    [...refs.keys()].flatMap((ref) => (ref.startsWith(start) ? ref.slice(start.length) : []))
  const refsOf = (name: string): string[] => [LOCAL + name, ORIGIN + name].filter((ref) => refs.has(ref))
  const local = under(LOCAL)
  const name =
    refs.get(`${ORIGIN}HEAD`)?.slice(ORIGIN.length) ||
    (['main', 'master'].find((usual) => usual === current || refsOf(usual).length > 0) ??
      (local.every((other) => other === current) ? current : undefined))
  const remote = under(REMOTE).map((ref) => ref.slice(ref.indexOf('/') + 1))
  return { current, default: name, defaultRefs: name ? refsOf(name) : [], local, all: new Set([...local, ...remote]) }
}

/** True without git, false on a detached HEAD. */
export function isDefault(branches: Branches | undefined): boolean {
  return !branches || (branches.current !== undefined && branches.current === branches.default)
}

export async function isOnDefaultBranch(folder: string): Promise<boolean> {
  return isDefault(await branchesOf(folder))
}
