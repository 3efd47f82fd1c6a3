import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { foldersUpFrom, isInside } from './places'
import { unlessUnreadable } from './unreadable'

/** Tells whether a path exists, and is no part of the project at `folder` or of a repository around it. */
function outsideOf(folder: string): (path: string) => boolean {
  const start = unlessUnreadable(() => realpathSync(folder))
  if (!start) return () => false
  const cloned = foldersUpFrom(start)
    .filter((place) => place === start || existsSync(join(place, '.git')))
    // A home folder under git holds the user's own programs.
    .filter((place) => !isInside(place, homedir()))
  const isOutside = (place: string): boolean => !cloned.some((top) => isInside(top, place))
  return (path) => isAbsolute(path) && !!unlessUnreadable(() => isOutside(path) && isOutside(realpathSync(path)))
}

function entriesOf(searchPath: string): string[] {
  return searchPath.split(delimiter).map((written) => written.replace(/^"(.*)"$/, '$1'))
}

/** A PATH without the entries that the project could fill, such as `.` or `node_modules/.bin`. */
export function searchPathOutside(folder: string, searchPath: string): string {
  return entriesOf(searchPath).filter(outsideOf(folder)).join(delimiter)
}

/** The absolute path of the first program on the PATH that has one of these file names, and is not the project's. */
export function findProgram(names: string[], folder: string, searchPath: string): string | undefined {
  const isOutside = outsideOf(folder)
  const isRunnable = (program: string): boolean => {
    accessSync(program, constants.X_OK)
    return statSync(program).isFile()
  }
  for (const entry of entriesOf(searchPath)) {
    for (const program of names.map((name) => join(entry, name))) {
      if (unlessUnreadable(() => isRunnable(program)) && isOutside(entry) && isOutside(program)) return program
    }
  }
  return undefined
}
