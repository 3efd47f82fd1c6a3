import { realpathSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { PkError, toFailure } from '../../core/errors'
import type { Result } from '../../core/errors'
import { openProject } from '../../engine/projects/project'
import type { Project } from '../../engine/projects/project'
import { watchProject } from '../../engine/watch/watch-project'
import { dispatch } from '../dispatch'
import type { OperationCall, ProjectEntry } from './contract'

export type EngineEvent = { root: string } & (
  | { kind: 'changed'; paths: string[] }
  | { kind: 'progress'; done: number; total: number }
  | { kind: 'notice'; message: string }
  /** What `open` said of the folder no longer holds. */
  | { kind: 'stale' }
)

/** Open, watched projects by root. Only plain data goes in and out, so it can live in another thread. */
export interface EngineHost {
  open(folder: string): Promise<Pick<ProjectEntry, 'root' | 'state' | 'failure'>>
  close(root: string): Promise<void>
  call(root: string, request: Omit<OperationCall, 'projectId'>): Promise<Result<unknown>>
  locate(root: string, path: string): Promise<string>
  rescan(): Promise<void>
  /** Lets running operations finish, then closes every project. */
  stop(): Promise<void>
}

interface Hosted {
  project: Project
  watcher: ReturnType<typeof watchProject>
  running: Set<Promise<unknown>>
}

function stateOf({ layout }: Project): 'ready' | 'empty' {
  return layout.vault === null && layout.memory === null ? 'empty' : 'ready'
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

  return {
    close,
    async open(folder) {
      try {
        const project = openProject(folder, { allowEmpty: true })
        const opened = { root: project.root, state: stateOf(project) }
        if (hosted.has(project.root)) project.close()
        else host(project)
        return opened
      } catch (error) {
        return { root: folder, state: 'unavailable', failure: toFailure(error) }
      }
    },
    async call(root, { name, input, dryRun }) {
      const { project, running } = find(root)
      const answer = dispatch(project, name, input, { face: 'studio', dryRun })
      running.add(answer)
      return answer.finally(() => running.delete(answer))
    },
    async locate(root, path) {
      const file = resolve(find(root).project.root, path)
      const inside = relative(root, realpathSync.native(file))
      if (inside.split(sep)[0] === '..' || isAbsolute(inside)) {
        throw new PkError('outside-project', `${path} is outside the project.`)
      }
      return file
    },
    async rescan() {
      for (const { watcher } of hosted.values()) watcher.rescan()
    },
    async stop() {
      await Promise.all([...hosted.keys()].map(close))
    },
  }
}
