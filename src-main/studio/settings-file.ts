import { readFileSync } from 'node:fs'
import type { ZodType } from 'zod'
import { writeAtomically } from '../base/files/write'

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
    write: (value) => writeAtomically(path, `${JSON.stringify(value, null, 2)}\n`),
  }
}
