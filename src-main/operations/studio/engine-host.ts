import { PkError, toFailure } from '../../core/errors'
import type { Result } from '../../core/errors'
import { hasKnowledge } from '../../engine/projects/locate'
import { openProject } from '../../engine/projects/project'
import type { Project } from '../../engine/projects/project'
import { watchProject } from '../../engine/watch/watch-project'
import { dispatch } from '../dispatch'
import type { OperationName } from '../table'
import type { OperationCall, ProjectEntry } from './contract'

export type EngineEvent = { root: string } & (
  | { kind: 'changed'; paths: string[] }
  | { kind: 'progress'; done: number; total: number }
  | { kind: 'notice'; message: string }
  /** What `open` said of the folder no longer holds. */
  | { kind: 'stale' }
)

type Opened = Pick<ProjectEntry, 'root' | 'state' | 'failure'>
type Request = Omit<OperationCall, 'projectId'>

/** Open, watched projects by root. Only plain data goes in and out, so it can live in another thread. */
export interface EngineHost {
  open: (folder: string) => Opened | Promise<Opened>
  close: (root: string) => Promise<void>
  call: (root: string, request: Request) => Promise<Result<unknown>>
  rescan: () => void | Promise<void>
  /** Lets running operations finish, then closes every project. */
  stop: () => Promise<void>
}

interface Hosted {
  project: Project
  watcher: ReturnType<typeof watchProject>
  running: Set<Promise<unknown>>
}

function stateOf({ layout }: Project): 'ready' | 'empty' {
  return hasKnowledge(layout) ? 'ready' : 'empty'
}

export function startEngineHost(emit: (event: EngineEvent) => void): EngineHost {
  const hosted = new Map<string, Hosted>()

  function host(project: Project): void {
    const { root } = project
    const state = stateOf(project)
    const watcher = watchProject(project, (event) => {
      const stale = event.kind === 'vanished' || stateOf(project) !== state
      emit(stale ? { root, kind: 'stale' } : { root, ...event })
    })
    hosted.set(root, { project, watcher, running: new Set() })
  }

  function find(root: string): Hosted {
    const found = hosted.get(root)
    if (!found) throw new PkError('no-project', `${root} is not open.`)
    return found
  }

  async function close(root: string): Promise<void> {
    const closing = hosted.get(root)
    if (!closing) return
    hosted.delete(root)
    await Promise.allSettled([closing.watcher.close(), ...closing.running])
    closing.project.close()
  }

  function open(folder: string): Opened {
    try {
      const project = openProject(folder, { allowEmpty: true })
      if (hosted.has(project.root)) project.close()
      else host(project)
      return { root: project.root, state: stateOf(project) }
    } catch (error) {
      return { root: folder, state: 'unavailable', failure: toFailure(error) }
    }
  }

  async function call(root: string, { name, input, dryRun }: Request): Promise<Result<unknown>> {
    const { project, running } = find(root)
    // Dispatch checks both.
    const answer = dispatch(project, name as OperationName, input as never, { face: 'studio', dryRun })
    running.add(answer)
    return await answer.finally(() => running.delete(answer))
  }

  return {
    open,
    call,
    close,
    rescan: () => hosted.forEach(({ watcher }) => watcher.rescan()),
    stop: async () => void (await Promise.all([...hosted.keys()].map(close))),
  }
}
