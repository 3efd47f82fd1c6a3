import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { ZodType } from 'zod'

export interface SettingsFile<T> {
  /** Undefined if the file is missing or damaged: settings are a convenience, and never stop a launch. */
  read(): T | undefined
  write(value: T): void
}

export function settingsFile<T>(path: string, schema: ZodType<T>): SettingsFile<T> {
  return {
    read() {
      try {
        return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
      } catch {
        return undefined
      }
    },
    write(value) {
      const partial = `${path}.${process.pid}.tmp`
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(partial, `${JSON.stringify(value, null, 2)}\n`)
      renameSync(partial, path)
    },
  }
}
