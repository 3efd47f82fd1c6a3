import { readdirSync } from 'node:fs'
import { unlessUnreadable } from '../../base/files/unreadable'
import { isSameValue } from '../../base/text/same-value'
import { JsonCache } from '../../project/index/json-cache'
import { areUnchanged, currentStamp, stampOf, UNSURE, type Stamp, type Stamps } from '../../project/index/stamp'

/** What a walk of the project found, with what it takes to tell that another would find the same. */
export interface SourceWalk {
  patterns: string[]
  sources: string[]
  /** Each folder, with its own stamp and that of the names in it. */
  folders: [path: string, stamp: Stamp, names: Stamp][]
  ignoreFiles: Stamps
}

/** Of the names in a folder, only these can change which sources there are. */
export const MAY_MATTER = /\.(?:mdc?|markdown|mdx|txt)$|^\.(?:\w+rules|git|gitignore)$/i

export function stampOfNames(root: string, folder: string): Stamp {
  const entries = unlessUnreadable(() => readdirSync(`${root}/${folder}`, { withFileTypes: true })) ?? []
  const names = entries.filter((entry) => entry.isDirectory() || MAY_MATTER.test(entry.name)).map(({ name }) => name)
  return stampOf(names.sort().join('/'))
}

/**
 * Knows which files are a project's sources. A new one may appear in any folder, and adding a file changes its folder's
 * times, so a look at each folder's stamp stands in for listing the whole project.
 */
export class SourceList {
  private readonly cache: JsonCache<SourceWalk>

  constructor(private readonly root: string) {
    this.cache = new JsonCache(root, 'sources')
  }

  /** `patterns` are the `sources` of the vault's settings. Paths are project-relative, the shallowest first. */
  async current(patterns: string[]): Promise<string[]> {
    const known = this.withoutWalking(patterns)
    if (known) return known
    const walked = (await import('./walk-sources')).walkSources(this.root, patterns)
    this.cache.write(walked)
    return walked.sources
  }

  /** Undefined where only a new walk can tell. */
  withoutWalking(patterns: string[]): string[] | undefined {
    const known = this.cache.read()
    return known && isSameValue(known.patterns, patterns) && this.stillHolds(known) ? known.sources : undefined
  }

  /** How many folders a look at the list takes. */
  get folderCount(): number {
    return this.cache.read()?.folders.length ?? 0
  }

  private stillHolds(known: SourceWalk): boolean {
    if (!areUnchanged(this.root, known.ignoreFiles)) return false
    let isTouched = false
    for (const folder of known.folders) {
      const [path, stamp, names] = folder
      const now = currentStamp(this.root, path)
      if (now === stamp && now !== UNSURE) continue
      if (stampOfNames(this.root, path) !== names) return false
      isTouched ||= now !== stamp
      folder[1] = now
    }
    if (isTouched) this.cache.write(known)
    return true
  }
}
