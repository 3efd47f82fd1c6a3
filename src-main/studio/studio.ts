import { createHash } from 'node:crypto'
import { basename, join, resolve } from 'node:path'
import { z } from 'zod'
import { causeOf, PkError, type Result } from '../base/errors'
import { realPathSoFar, resolveInside } from '../base/files/paths'
import type { OperationCall, ProjectEntry, ProjectFile, ProjectList, StudioEvent } from './contract'
import { ensureDemoCopy } from './demo'
import { EarlyAnswers } from './early-answers'
import type { EngineEvent, EngineHost } from './engine-host'
import { settingsFile, type SettingsFile } from './settings-file'

const rememberedSchema = z.object({ folders: z.array(z.string()), activeFolder: z.string().optional() })

export interface StudioOptions {
  /** Holds the list of open projects and the demo's working copy. */
  dataFolder: string
  /** Whether the list of open projects is kept for the next launch. By default it is. */
  remembers?: boolean
  startEngine: (listener: (event: EngineEvent) => void) => EngineHost
  emit: (event: StudioEvent) => void
}

/** Stable between launches, so that the page can keep tabs and drafts under it. */
function projectIdOf(folder: string): string {
  return createHash('sha256').update(folder).digest('hex').slice(0, 16)
}

/** The projects that a studio has open, whichever face shows them. Calls reach a folder only through this list. */
export class Studio {
  private projects: ProjectEntry[] = []
  private activeId: string | null = null
  private lastChange: Promise<unknown> = Promise.resolve()
  private early?: EarlyAnswers
  private readonly engine: EngineHost
  private readonly remembered?: SettingsFile<z.infer<typeof rememberedSchema>>

  constructor(private readonly options: StudioOptions) {
    this.engine = options.startEngine((event) => this.onEngineEvent(event))
    const { dataFolder, remembers = true } = options
    if (remembers) this.remembered = settingsFile(join(dataFolder, 'projects.json'), rememberedSchema)
  }

  /** Opens the remembered projects and `folders`; with neither, on a first launch, the demo. */
  start(folders: string[]): Promise<void> {
    return this.change(async () => {
      const remembered = this.remembered?.read()
      await this.add(remembered?.folders ?? [])
      this.activeId = this.projects.find(({ folder }) => folder === remembered?.activeFolder)?.id ?? null
      return remembered || folders.length > 0 ? this.add(folders) : this.addDemo()
    })
  }

  /** Sets the engine to work on what the page will ask first about the project in front. */
  anticipate(): void {
    const project = this.projects.find(({ id }) => id === this.activeId) ?? this.projects[0]
    if (project?.state === 'ready') this.early = new EarlyAnswers(project.id, (call) => this.call(call))
  }

  openFolders(folders: string[]): Promise<void> {
    return this.change(() => this.add(folders))
  }

  openDemo(): Promise<void> {
    return this.change(() => this.addDemo())
  }

  async list(): Promise<ProjectList> {
    await this.lastChange
    return { projects: this.projects, activeId: this.activeId }
  }

  activate(id: string): void {
    this.activeId = this.find(id).id
    this.remember()
  }

  closeProject(id: string): Promise<void> {
    return this.change(async () => {
      const closed = this.find(id)
      const index = this.projects.indexOf(closed)
      this.projects = this.projects.toSpliced(index, 1)
      await this.engine.close(closed.folder)
      return id === this.activeId ? (this.projects[index] ?? this.projects.at(-1))?.id : undefined
    })
  }

  reopen(id: string): Promise<void> {
    return this.change(async () => {
      // It may have been closed while this change waited for its turn.
      const project = this.projects.find((candidate) => candidate.id === id)
      return project && (await this.lookAgain(project))
    })
  }

  call(call: OperationCall): Promise<Result<string>> {
    const { projectId, ...request } = call
    const { folder } = this.find(projectId)
    return this.early?.take(call) ?? this.engine.call(folder, { ...request, inFront: projectId === this.activeId })
  }

  /** The absolute path of a file, which is refused unless it lies inside its project. */
  locate({ projectId, path }: ProjectFile): string {
    return resolveInside(this.find(projectId).root, path)
  }

  /** Catches up with what a watcher can miss: changes during sleep, and folders that have come back. */
  async rescan(): Promise<void> {
    await this.engine.rescan()
    for (const { id, state } of this.projects) if (state === 'unavailable') await this.reopen(id)
  }

  async stop(): Promise<void> {
    await this.lastChange
    await this.engine.stop()
  }

  private find(id: string): ProjectEntry {
    const project = this.projects.find((candidate) => candidate.id === id)
    if (!project) throw new PkError('no-project', 'That project is no longer open.')
    return project
  }

  /** Changes the list, one change at a time. `step` may answer with the project to bring forward. */
  private change(step: () => Promise<string | undefined>): Promise<void> {
    const change = this.lastChange.then(async () => {
      const forward = (await step()) ?? null
      this.activeId = forward ?? this.activeId
      this.remember()
      this.options.emit({ kind: 'projects', projects: this.projects, activeId: forward })
    })
    // The caller hears of a failure; the next change goes ahead.
    this.lastChange = change.catch(() => undefined)
    return change
  }

  private async describe(path: string): Promise<ProjectEntry> {
    const opened = await this.engine.open(resolve(path))
    const { folder, root } = opened
    return { ...opened, id: projectIdOf(folder), name: basename(root) || root, sample: folder === this.demoRoot() }
  }

  /** Answers with the id of the first. */
  private async add(folders: string[]): Promise<string | undefined> {
    const added = await Promise.all(folders.map((folder) => this.describe(folder)))
    this.setProjects([...this.projects, ...added])
    return added[0]?.id
  }

  private async addDemo(): Promise<string | undefined> {
    await ensureDemoCopy(this.demoRoot())
    return this.add([this.demoRoot()])
  }

  private async lookAgain(project: ProjectEntry): Promise<string | undefined> {
    await this.engine.close(project.folder)
    const now = await this.describe(project.folder)
    this.setProjects(this.projects.map((other) => (other === project ? now : other)))
    this.options.emit({ kind: 'changed', projectId: now.id, paths: [] })
    return project.id === this.activeId && now.id !== project.id ? now.id : undefined
  }

  /** A project named twice keeps its first place and its latest state. */
  private setProjects(projects: ProjectEntry[]): void {
    this.projects = [...new Map(projects.map((project) => [project.id, project])).values()]
  }

  private demoRoot(): string {
    const { dataFolder } = this.options
    return join(realPathSoFar(dataFolder) ?? dataFolder, 'demo')
  }

  private remember(): void {
    const activeFolder = this.projects.find(({ id }) => id === this.activeId)?.folder
    try {
      this.remembered?.write({ folders: this.projects.map(({ folder }) => folder), activeFolder })
    } catch (error) {
      this.notify(`The list of open projects could not be saved: ${causeOf(error)}.`)
    }
  }

  private notify(message: string): void {
    this.options.emit({ kind: 'notice', projectId: null, message })
  }

  private onEngineEvent({ folder, ...event }: EngineEvent): void {
    const projectId = projectIdOf(folder)
    if (event.kind !== 'progress' && projectId === this.early?.projectId) this.early = undefined
    if (event.kind !== 'stale') return this.options.emit({ ...event, projectId })
    this.reopen(projectId).catch((error: unknown) => this.notify(causeOf(error)))
  }
}
