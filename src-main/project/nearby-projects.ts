// Projects for a client whose working folder does not lead to one, or not to the only one.
import { existsSync, readdirSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { unlessRefused } from '../base/errors'
import { foldersUpFrom } from '../base/files/places'
import { unlessUnreadable } from '../base/files/unreadable'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../clients/clients'
import { LOCAL_FOLDER } from '../notes/layout'
import { hasKnowledge, layoutOf, locateProject, type ProjectLocation } from './locate'

/** On Windows, Cursor names a folder as the path of its URI: `/c:/Users/ann`. */
export function fromClientPath(path: string, platform: string = process.platform): string {
  if (platform !== 'win32') return path
  return path.replace(/^[\\/]([a-z])(?::|%3a)(?:[\\/]|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`)
}

/** The folders that the client was opened in, by its variable. A server does not yet know its client, and asks all. */
export function openedFolders(env: NodeJS.ProcessEnv, clients: readonly ClientId[] = CLIENT_IDS): string[] {
  return clients.flatMap((client) => {
    const value = fromClientPath(env[CLIENTS[client].identity.projectVariable ?? ''] ?? '')
    // Cursor joins several with commas, which a name can hold too.
    const folders = existsSync(value) ? [value] : value.split(',').map((one) => fromClientPath(one))
    return folders.filter((folder) => isAbsolute(folder) && existsSync(folder))
  })
}

/** The project that holds an absolute path, which need not exist. Undefined unless it has notes. */
export function projectAt(path: string): ProjectLocation | undefined {
  const existing = foldersUpFrom(path).find((place) => existsSync(place))
  return unlessRefused(() => {
    const location = existing === undefined ? undefined : locateProject(existing)
    return location && hasKnowledge(layoutOf(location)) ? location : undefined
  })
}

/** The projects of these folders, each once. */
function projectsAt(folders: string[]): ProjectLocation[] {
  const found = folders.flatMap((folder) => projectAt(folder) ?? [])
  return [...new Map(found.map((location) => [location.root, location])).values()]
}

/** The projects directly under a folder that have local state, so that a session may be in one. */
function usedProjectsUnder(folder: string): ProjectLocation[] {
  const entries = unlessUnreadable(() => readdirSync(folder, { withFileTypes: true })) ?? []
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name))
  return projectsAt(folders.filter((one) => existsSync(join(one, LOCAL_FOLDER))))
}

/** Where a client's events may belong. */
export interface NearbyProjects {
  /** Those that it works in, the likeliest first. */
  opened: ProjectLocation[]
  /** Those under a working folder that is in none. One counts only while the session is in it. */
  below: ProjectLocation[]
}

export function nearbyProjects(cwd: string, otherFolders: string[]): NearbyProjects {
  const opened = projectsAt([cwd, ...otherFolders])
  return { opened, below: opened.length > 0 ? [] : usedProjectsUnder(cwd) }
}
