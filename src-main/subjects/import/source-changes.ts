import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { readIfPossible } from '../instructions/loaded-files'
import { hashesIn } from '../instructions/blocks'

/** Tells which notes' source passages are no longer as they were imported. Use one for many notes at one moment. */
export function sourceChangeFinder({ root }: { readonly root: string }): (note: Note) => SourceChange | undefined {
  const known = new Map<string, Set<string> | undefined>()
  const passagesOf = (file: string): Set<string> | undefined => {
    if (!known.has(file)) {
      const text = readIfPossible(root, file)
      known.set(file, text === undefined ? undefined : hashesIn(text))
    }
    return known.get(file)
  }
  return (note) => {
    const { imported_from, import_hashes } = note
    const [first] = imported_from
    if (first === undefined || import_hashes.length === 0 || isRetired(note)) return undefined
    // Deleting one of several copies of an instruction file changes no rule.
    const present = imported_from.filter(passagesOf)
    if (present.length === 0) return { file: first, missing: true }
    const file = present.find((one) => !import_hashes.every((hash) => passagesOf(one)?.has(hash)))
    return file === undefined ? undefined : { file, missing: false }
  }
}

export interface SourceChange {
  file: string
  /** The whole file is gone, or cannot be read. */
  missing: boolean
}

export function sourceChangeMessage({ file, missing }: SourceChange): string {
  return missing
    ? `It was imported from ${file}, which is gone or cannot be read.`
    : `The passage of ${file} that it was imported from has changed or is gone.`
}
