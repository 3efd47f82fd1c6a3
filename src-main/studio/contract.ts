import type { Failure, Result } from '../base/errors'
import type { CodeEditor } from '../notes/evidence/code-editors'

/** A folder that the user has opened. The page names it by `id`; the paths are only for display. */
export interface ProjectEntry {
  id: string
  /** What opens it again: the root, or the vault itself if that has an unusual name. */
  folder: string
  root: string
  name: string
  /** `empty` has neither a vault nor a memory folder; `unavailable` says why in `failure`. */
  state: 'ready' | 'empty' | 'unavailable'
  failure?: Failure
  /** The working copy of the demo project. */
  sample: boolean
}

/** The fragment of the page's address when it is loaded in place of one that crashed. */
export const AFTER_CRASH = '#after-crash'

export interface ProjectList {
  projects: ProjectEntry[]
  activeId: string | null
}

type ProjectEvent =
  | { kind: 'changed'; projectId: string; paths: string[] }
  | { kind: 'progress'; projectId: string; done: number; total: number }
  | { kind: 'notice'; projectId: string | null; message: string }

export type StudioEvent =
  | ProjectEvent
  | ({ kind: 'projects' } & ProjectList)
  | { kind: 'command'; id: string }
  /** The window waits for `readyToClose`. */
  | { kind: 'closing' }

export interface OperationCall {
  projectId: string
  name: string
  input: unknown
  dryRun?: boolean
}

/** A file of an open project, by its project-relative path. */
export interface ProjectFile {
  projectId: string
  path: string
}

export type EditorPlace = ProjectFile & { editor: CodeEditor; line: number }

export type MenuName = 'file' | 'edit' | 'view' | 'go' | 'help'

/** Entries that the operating system carries out itself. */
export const MENU_ROLES = [
  'undo',
  'redo',
  'cut',
  'copy',
  'paste',
  'selectAll',
  'zoomIn',
  'zoomOut',
  'resetZoom',
  'togglefullscreen',
  'quit',
] as const
export type MenuRole = (typeof MENU_ROLES)[number]

export type MenuEntry =
  | { id: string; label: string; shortcut?: string; enabled: boolean; checked?: boolean }
  | { role: MenuRole; label: string }

export interface MenuModel {
  label: string
  /** Separated by lines. */
  groups: MenuEntry[][]
}

export type ThemeChoice = 'system' | 'light' | 'dark'

export interface InstalledCommand {
  folder: string
  onPath: boolean
}

/** Requests that every host answers in the same way. */
export interface StudioRequests {
  /** Answers with JSON text: a large answer would otherwise be copied object by object at each thread it passes. */
  call(request: OperationCall): string
  listProjects(): ProjectList
  activateProject(id: string): void
  closeProject(id: string): void
  /** Looks at the folder again, after it was missing or had no vault. */
  reopenProject(id: string): void
  openDemo(): void
}

/** Requests that each host answers with its own means. None takes a path outside an open project. */
export interface HostRequests {
  /** Asks the user for folders and opens them. */
  chooseFolders(): void
  /** Asks the user where to save. Answers with the chosen file, or null if they cancelled or a browser took over. */
  saveFile(file: { name: string; content: string | Uint8Array }): string | null
  copyText(text: string): void
  /** Only http, https and mailto addresses are opened. */
  openExternal(url: string): void
  revealFile(file: ProjectFile): void
  openInEditor(place: EditorPlace): void
  trashFile(file: ProjectFile): void
  setMenus(menus: MenuModel[]): void
  setTheme(theme: ThemeChoice): void
  /** The answer to the event `closing`. */
  readyToClose(): void
  /** Only the packaged app has a `pk` to install. */
  hasOwnCommand(): boolean
  installCommand(): InstalledCommand
}

/** What a page in a browser also asks of `pk serve`. */
export interface ServerRequests {
  editorLink(place: EditorPlace): string
  /** The page has the focus again. */
  rescan(): void
}

export type Requests = StudioRequests & HostRequests

/** Answers to requests: they never reject, because an error loses its code on the way to the page. */
type Answering<T> = {
  [K in keyof T]: T[K] extends (...input: infer I) => infer O ? (...input: I) => Promise<Result<O>> : never
}

type DesktopOnly =
  | 'chooseFolders'
  | 'revealFile'
  | 'trashFile'
  | 'setMenus'
  | 'setTheme'
  | 'readyToClose'
  | 'hasOwnCommand'
  | 'installCommand'

/** Everything that the page can ask of its host. A browser lacks the optional ones, and must not offer them. */
export interface Bridge
  extends Answering<Omit<Requests, DesktopOnly>>, Partial<Answering<Pick<Requests, DesktopOnly>>> {
  /** Opens folders that the user dropped on the window. */
  openDropped?: (files: File[]) => Promise<Result<void>>
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: StudioEvent) => void): () => void
}
