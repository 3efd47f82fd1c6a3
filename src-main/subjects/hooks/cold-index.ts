import { PkError } from '../../base/errors'
import { withIndexerLock } from '../../project/changes/lock'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { learnFromHistory } from '../rules/fire-rates'
import type { HookAnswer } from './answer'
import { indexerStarted } from './marks'

/** More files than this are unlikely to be read before a hook's deadline, so it does not try. */
const MAX_READ_BY_A_HOOK = 750

class ColdIndex extends Error {}

/** Answers from a fresh index, unless bringing it up to date would keep the agent waiting. */
export async function unlessCold(project: Project, answer: () => Promise<HookAnswer>): Promise<HookAnswer> {
  return (await withWarmIndex(project, answer)) ?? { cold: true }
}

/** The same for any work. Undefined when the index is cold. */
export async function withWarmIndex<T>(project: Project, work: () => Promise<T>): Promise<T | undefined> {
  const unsubscribe = project.subscribe((event) => {
    if (event.kind === 'progress' && event.total > MAX_READ_BY_A_HOOK) throw new ColdIndex()
  })
  try {
    return await project.read(work)
  } catch (error) {
    if (error instanceof ColdIndex) return undefined
    throw error
  } finally {
    unsubscribe()
  }
}

/** Also asks git what hooks have no time to ask. `built` is false when another process is building it. */
export async function hookIndex({ project }: Context): Promise<{ built: boolean }> {
  const build = (): Promise<{ built: boolean }> =>
    project.read(async () => {
      await learnFromHistory(project)
      indexerStarted(project.root).clear()
      return { built: true }
    })
  try {
    return await withIndexerLock(project.root, build)
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    // A read-only project has no place for the lock, and still needs its index.
    return error.code === 'io' ? build() : { built: false }
  }
}
