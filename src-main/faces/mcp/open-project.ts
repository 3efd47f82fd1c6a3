import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { SCHEMAS_FOLDER } from '../../notes/layout'
import { layoutOf, locateProject, realFolder, type ProjectLocation } from '../../project/locate'
import { nearbyProjects, openedFolders, projectAt, type NearbyProjects } from '../../project/nearby-projects'
import { Project } from '../../project/project'
import type { ProjectWatch } from '../../project/watch/watch-project'

/** Below this, comparing every file with the index takes a few milliseconds, and needs no watches or timers. */
const WATCH_FROM_FILES = 1000

type Choice = (nearby: NearbyProjects) => Promise<ProjectLocation | undefined>

/** The server's project, kept open between calls. It is looked for at each, so a later `pk init` is noticed. */
export class OpenProject {
  private project: Project | undefined
  private watch: ProjectWatch | undefined
  private queue: Promise<unknown> = Promise.resolve()

  /** With `isNamed`, the user chose the folder, so no project is looked for around it. */
  constructor(
    private readonly start: string,
    private readonly isNamed: boolean,
  ) {}

  /** Calls run one after another, so that a `note` sent just before a `record` is part of it. */
  use<T>(work: (project: Project) => Promise<T>, choose?: Choice): Promise<T> {
    const answer = this.queue.then(async () => work(await this.current(choose)))
    this.queue = answer.then(() => this.watchIfLarge()).catch(() => undefined)
    return answer
  }

  /** Answers at once, without the index and without waiting for a call. */
  hasSchemas(): boolean {
    const location = this.nearby().opened[0] ?? locateProject(this.start)
    const { vault } = layoutOf(location)
    return vault !== null && existsSync(join(location.root, vault, SCHEMAS_FOLDER))
  }

  async close(): Promise<void> {
    await this.queue
    await this.release()
  }

  private async current(choose?: Choice): Promise<Project> {
    // The watcher's events for a file saved just before this call may be waiting in the same turn.
    await nextTurn()
    const nearby = this.nearby()
    const location = (await choose?.(nearby)) ?? nearby.opened[0] ?? locateProject(this.start)
    if (this.project?.root === location.root) return this.project
    await this.release()
    this.project = new Project(location)
    this.project.subscribe((event) => {
      if (event.kind === 'notice') process.stderr.write(`pk: ${event.message}\n`)
    })
    return this.project
  }

  /** Cursor may start a server in the home folder. */
  private nearby(): NearbyProjects {
    const own = projectAt(this.isNamed ? realFolder(this.start) : this.start)
    if (own || this.isNamed) return { opened: own ? [own] : [], below: [] }
    return nearbyProjects(this.start, openedFolders(process.env))
  }

  private async watchIfLarge(): Promise<void> {
    if (this.watch || !this.project || this.project.index.countFiles() < WATCH_FROM_FILES) return
    const { watchProject } = await import('../../project/watch/watch-project')
    this.watch = watchProject(this.project, () => undefined)
  }

  private async release(): Promise<void> {
    await this.watch?.close()
    this.project?.close()
    this.watch = this.project = undefined
  }
}
