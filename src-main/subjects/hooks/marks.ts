import { lstatSync, mkdirSync, readdirSync, rmSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { systemCode } from '../../base/errors'
import { unlessUnreadable } from '../../base/files/unreadable'
import { shortHash } from '../../base/text/hash'
import { cacheFolder } from '../../project/index/cache-folder'
import type { HookCall } from './session'

const DAY_MS = 86_400_000

/** An empty file in the cache: what a hook that is out of time can still leave, with no lock and no engine. */
class Mark {
  private readonly folder = join(cacheFolder(), 'marks')
  private readonly file: string

  constructor(
    private readonly lifeMs: number,
    ...names: string[]
  ) {
    this.file = join(this.folder, shortHash(JSON.stringify(names)))
  }

  get isSet(): boolean {
    return ageOf(this.file) < this.lifeMs
  }

  /** False when it was set already. A cache that cannot be written holds nobody back. */
  set(): boolean {
    try {
      mkdirSync(this.folder, { recursive: true })
      for (const file of readdirSync(this.folder).map((name) => join(this.folder, name))) {
        const age = ageOf(file)
        if (Number.isFinite(age) && age > (file === this.file ? this.lifeMs : DAY_MS)) rmSync(file, { force: true })
      }
      writeFileSync(this.file, '', { flag: 'wx' })
      return true
    } catch (error) {
      return systemCode(error) !== 'EEXIST' || !this.isSet
    }
  }

  /** False when it was not set. */
  clear(): boolean {
    try {
      unlinkSync(this.file)
      return true
    } catch {
      return false
    }
  }
}

function ageOf(file: string): number {
  const found = unlessUnreadable(() => lstatSync(file, { throwIfNoEntry: false }))
  return found ? Math.abs(Date.now() - found.mtimeMs) : Infinity
}

/** A context began, and its hook was cut short, perhaps before the session file knew. */
export function missedStart({ client, id = '', subagent = '' }: HookCall): Mark {
  return new Mark(DAY_MS, 'start', client, id, subagent)
}

/** An indexer is on its way. Its lock cannot say so until it has started, which is what a busy machine delays. */
export function indexerStarted(root: string): Mark {
  return new Mark(60_000, 'indexer', root)
}
