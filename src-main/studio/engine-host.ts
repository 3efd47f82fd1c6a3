import { join } from 'node:path'
import { PkError, toFailure, type Result } from '../base/errors'
import { tooLarge } from '../base/files/read'
import { MAX_JSON_BYTES } from '../base/limits'
import { dispatch } from '../operations/dispatch'
import type { OperationName } from '../operations/table'
import { hasKnowledge, locateProject } from '../project/locate'
import { Project, type ProjectEvent } from '../project/project'
import { watchLate } from '../project/watch/watch-late'
import { watchProject } from '../project/watch/watch-project'
import { watchSources } from '../subjects/rules/watch-sources'
import type { Written } from '../subjects/define'
import { watchSessions } from '../subjects/sessions/live/watch'
import type { OperationCall, ProjectEntry } from './contract'

export type EngineEvent = { folder: string } & (
  | { kind: 'changed'; paths: string[] }
  | { kind: 'progress'; done: number; total: number }
  | { kind: 'notice'; message: string }
  /** What `open` said of the folder no longer holds. */
  | { kind: 'stale' }
)

type Opened = Pick<ProjectEntry, 'folder' | 'root' | 'state' | 'failure'>
type Request = Omit<OperationCall, 'projectId'> & { inFront?: boolean }

/** Open, watched projects by folder. Only plain data goes in and out, so it can live in another thread. */
export interface EngineHost {
  open: (folder: string) => Opened | Promise<Opened>
  close: (folder: string) => Promise<void>
  call: (folder: string, request: Request) => Promise<Result<string>>
  rescan: () => void | Promise<void>
  /** Lets running operations finish, then closes every project. */
  stop: () => Promise<void>
}

interface Hosted {
  project: Project
  watcher: ReturnType<typeof watchProject>
  stopWatchingSessions: () => void
  stopWatchingSources: () => void
  running: Set<Promise<unknown>>
}

function stateOf({ layout }: Project): 'ready' | 'empty' {
  return hasKnowledge(layout) ? 'ready' : 'empty'
}

export function startEngineHost(emit: (event: EngineEvent) => void): EngineHost {
  const hosted = new Map<string, Hosted>()
  const awake = new Set<Hosted>()
  let front: Hosted | undefined

  function host(folder: string, project: Project): void {
    const state = stateOf(project)
    const report = (event: ProjectEvent): void => {
      const stale = event.kind === 'vanished' || stateOf(project) !== state
      emit(stale ? { folder, kind: 'stale' } : { folder, ...event })
    }
    const watcher = watchProject(project, report, watchLate(project))
    hosted.set(folder, {
      project,
      watcher,
      stopWatchingSessions: watchSessions(project.root, report),
      stopWatchingSources: watchSources(project, report),
      running: new Set(),
    })
  }

  function find(folder: string): Hosted {
    const found = hosted.get(folder)
    if (!found) throw new PkError('no-project', `${folder} is not open.`)
    return found
  }

  async function close(folder: string): Promise<void> {
    const closing = hosted.get(folder)
    if (!closing) return
    hosted.delete(folder)
    awake.delete(closing)
    closing.stopWatchingSessions()
    closing.stopWatchingSources()
    await Promise.allSettled([closing.watcher.close(), ...closing.running])
    closing.project.close()
  }

  function open(path: string): Opened {
    try {
      const location = locateProject(path)
      const folder = join(location.root, location.namedVault ?? '')
      if (!hosted.has(folder)) host(folder, new Project(location))
      return { folder, root: location.root, state: stateOf(find(folder).project) }
    } catch (error) {
      return { folder: path, root: path, state: 'unavailable', failure: toFailure(error) }
    }
  }

  /** Only the project in front and the one asked last keep their notes in memory, however many are open. */
  function restAllBut(latest: Hosted): void {
    for (const other of awake) {
      if (other === latest || other === front || other.running.size > 0) continue
      other.project.rest()
      awake.delete(other)
    }
  }

  async function call(folder: string, { name, input, dryRun, inFront }: Request): Promise<Result<string>> {
    const asked = find(folder)
    const { project, running } = asked
    if (Buffer.byteLength(JSON.stringify(input ?? {})) > MAX_JSON_BYTES) {
      return { ok: false, error: toFailure(tooLarge('The request', MAX_JSON_BYTES)) }
    }
    // Dispatch checks both.
    const answer = dispatch(project, name as OperationName, input as never, { face: 'studio', dryRun })
    running.add(answer)
    awake.add(asked)
    if (inFront) front = asked
    const result = await answer.finally(() => running.delete(answer))
    restAllBut(asked)
    // A change to thousands of files overflows the system's queue of events, and the watcher then hears of none.
    if (result.ok && !dryRun && (result.value as Partial<Written>).change) asked.watcher.rescan()
    return result.ok ? { ok: true, value: JSON.stringify(result.value) } : result
  }

  return {
    open,
    call,
    close,
    rescan: () => hosted.forEach(({ watcher }) => watcher.rescan()),
    stop: async () => void (await Promise.all([...hosted.keys()].map(close))),
  }
}
