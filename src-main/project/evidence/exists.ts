import { readdirSync, realpathSync, type Dirent } from 'node:fs'
import { join } from 'node:path'
import { isInside, projectPath } from '../../base/files/paths'
import { unlessUnreadable } from '../../base/files/unreadable'
import { collapsePath, isAbsolutePath, normalisePath } from '../../base/relative-paths'
import { withoutLocation } from '../../notes/evidence/evidence'

/** Its root is a real path. */
type Rooted = { readonly root: string }

/** Whether a cited file or folder is in the project, in exactly that letter case. The evidence policy is not applied. */
export function evidenceExists(project: Rooted, cited: string): boolean {
  return evidenceLocator(project)(cited) !== undefined
}

/**
 * Gives the project-relative path of what a citation names, or undefined. Use one for many citations at one moment:
 * it remembers the folders on their way. Names are compared with listings, because `stat` ignores letter case on
 * some disks, and a note that passed there would fail in CI.
 */
export function evidenceLocator({ root }: Rooted): (cited: string) => string | undefined {
  const listings = new Map<string, Map<string, Dirent>>()
  const entryIn = (folder: string, name: string): Dirent | undefined => {
    let listing = listings.get(folder)
    if (!listing) {
      const entries = unlessUnreadable(() => readdirSync(folder, { withFileTypes: true })) ?? []
      listings.set(folder, (listing = new Map(entries.map((entry) => [entry.name.normalize('NFC'), entry]))))
    }
    return listing.get(name.normalize('NFC'))
  }

  const locate = (written: string): string | undefined => {
    if (isAbsolutePath(written) && !isInside(root, written)) return undefined
    const path = collapsePath(isAbsolutePath(written) ? projectPath(root, written) : written)
    if (!path) return undefined
    const names: string[] = []
    let place = root
    for (const name of path.split('/')) {
      const entry = entryIn(place, name)
      if (!entry) return undefined
      names.push(entry.name)
      place = join(place, entry.name)
      if (!entry.isSymbolicLink()) continue
      const real = unlessUnreadable(() => realpathSync(place))
      if (!real || !isInside(root, real)) return undefined
      place = real
    }
    return names.join('/')
  }

  const known = new Map<string, string | undefined>()
  return (cited) => {
    if (!known.has(cited)) {
      const written = normalisePath(cited)
      known.set(cited, locate(written) ?? locate(withoutLocation(written)))
    }
    return known.get(cited)
  }
}
