import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

let packageRoot: string | undefined

/** A file that ships with the package, such as `templates/…` or `seed/…`. Works from the source and from the bundle. */
export function resourcePath(...parts: string[]): string {
  packageRoot ??= findPackageRoot(import.meta.dirname)
  return join(packageRoot, ...parts)
}

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : findPackageRoot(dirname(folder))
}
