import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unlessUnreadable } from '../../base/files/unreadable'
import { removeEntry, replace, temporaryPath } from '../../base/files/write'
import { shortHash } from '../../base/text/hash'
import { indexBuild } from './build'
import { cacheFolder } from './cache-folder'

/**
 * Something derived from a checkout's files, kept between commands. As with the index, a file that is missing, damaged,
 * unwritable or from another build only costs the time to derive it again.
 */
export class JsonCache<T> {
  private readonly file: string
  private held: T | undefined

  constructor(checkout: string, name: string) {
    this.file = join(cacheFolder(), name, `${shortHash(checkout)}${shortHash(`/${checkout}`)}.json`)
  }

  read(): T | undefined {
    return (this.held ??= unlessUnreadable(() => {
      const { build, value } = JSON.parse(readFileSync(this.file, 'utf8')) as { build: string; value: T }
      return build === indexBuild ? value : undefined
    }))
  }

  write(value: T): void {
    this.held = value
    const temporary = temporaryPath(this.file)
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 })
      // It does not wait for the disk: a file that a crash tears is derived again.
      writeFileSync(temporary, JSON.stringify({ build: indexBuild, value }), { flag: 'wx' })
      replace(temporary, this.file)
    } catch {
      unlessUnreadable(() => removeEntry(temporary))
    }
  }

  remove(): void {
    this.held = undefined
    unlessUnreadable(() => removeEntry(this.file))
  }
}
