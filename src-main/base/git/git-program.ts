import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { foldersUpFrom, isInside } from '../files/places'
import { unlessUnreadable } from '../files/unreadable'

/** A repository's own `core.fsmonitor` names a program, which merely opening a project must not run. */
export const GIT_SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false']

/**
 * The absolute path of the first git on the PATH that the project at `folder` does not hold. Given a bare name, Windows
 * would look in the project first, and any system would obey an entry such as `.` or `node_modules/.bin`.
 */
export function findGit(folder: string, searchPath: string = process.env.PATH ?? ''): string | undefined {
  const start = unlessUnreadable(() => realpathSync(folder))
  if (!start) return undefined
  const cloned = foldersUpFrom(start)
    .filter((place) => place === start || existsSync(join(place, '.git')))
    // A home folder under git holds the user's own programs.
    .filter((place) => !isInside(place, homedir()))
  const isUsable = (entry: string, program: string): boolean => {
    accessSync(program, constants.X_OK)
    const places = [entry, realpathSync(entry), realpathSync(program)]
    return statSync(program).isFile() && !places.some((place) => cloned.some((top) => isInside(top, place)))
  }
  for (const written of searchPath.split(delimiter)) {
    const entry = written.replace(/^"(.*)"$/, '$1')
    const program = join(entry, process.platform === 'win32' ? 'git.exe' : 'git')
    if (isAbsolute(entry) && unlessUnreadable(() => isUsable(entry, program))) return program
  }
  return undefined
}
