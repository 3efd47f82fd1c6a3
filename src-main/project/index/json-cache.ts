import { mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unlessUnreadable } from '../../base/files/unreadable'
import { writeAtomically } from '../../base/files/write'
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
    unlessUnreadable(() => {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 })
      writeAtomically(this.file, JSON.stringify({ build: indexBuild, value }))
    })
  }
}
