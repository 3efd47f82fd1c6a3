import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { unlessUnreadable } from '../../base/files/unreadable'
import { JsonCache } from '../../project/index/json-cache'

const MOST_KEPT = 1000

/**
 * The writes to a checkout that some hook has accounted for, so that a shell command is not blamed for an earlier
 * edit, or for another session's.
 */
export class SeenWrites {
  private readonly cache: JsonCache<[path: string, modified: number][]>

  constructor(private readonly root: string) {
    this.cache = new JsonCache(root, 'seen-writes')
  }

  has(path: string): boolean {
    const modified = this.modified(path)
    return !!this.cache.read()?.some(([seen, at]) => seen === path && at === modified)
  }

  add(paths: string[]): void {
    if (paths.length === 0) return
    const others = this.cache.read()?.filter(([path]) => !paths.includes(path)) ?? []
    const added = paths.map((path): [string, number] => [path, this.modified(path)])
    this.cache.write([...others, ...added].slice(-MOST_KEPT))
  }

  private modified(path: string): number {
    return unlessUnreadable(() => lstatSync(join(this.root, path)).mtimeMs) ?? 0
  }
}
