import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The desktop app keeps its code in an archive that only Electron's own file functions can read. */
const ARCHIVE = /\bapp\.asar(?=[\\/]|$)/

let packageRoot: string | undefined

/** A file that ships with the package, such as `templates/…` or `seed/…`. Works from the source and from the bundle. */
export function resourcePath(...parts: string[]): string {
  packageRoot ??= findPackageRoot(import.meta.dirname)
  const path = join(packageRoot, ...parts)
  return ARCHIVE.test(packageRoot) && !existsSync(path) ? join(packageRoot, '..', ...parts) : path
}

/** Where the system's loader finds a dependency's native library. */
export function nativeLibraryPath(path: string): string {
  return path.replace(ARCHIVE, 'app.asar.unpacked')
}

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : findPackageRoot(dirname(folder))
}
