import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { JsonCache } from '../../project/index/json-cache'
import { areUnchanged, currentStamp, UNSURE, type Stamp } from '../../project/index/stamp'
import type { Project } from '../../project/project'
import { hashesIn } from '../instructions/blocks'
import { readIfPossible } from '../instructions/loaded-files'

type ChangeOf = (note: Note) => SourceChange | undefined

/**
 * Tells which notes' source passages are no longer as they were imported. Use one for many notes at one moment.
 * `sources` are the files to which a passage may have moved, which is no change.
 */
export function sourceChangeFinder({ root }: { readonly root: string }, sources: readonly string[] = []): ChangeOf {
  const known = new Map<string, Set<string> | undefined>()
  const passagesOf = (file: string): Set<string> | undefined => {
    if (!known.has(file)) known.set(file, hashesOfFile(root, file))
    return known.get(file)
  }
  return (note) => {
    const { imported_from, import_hashes } = note
    const [first] = imported_from
    if (first === undefined || import_hashes.length === 0 || isRetired(note)) return undefined
    const holds = (file: string): boolean => import_hashes.every((hash) => passagesOf(file)?.has(hash))
    // Deleting one of several copies of an instruction file changes no rule.
    const present = imported_from.filter(passagesOf)
    const file = present.find((one) => !holds(one))
    if (present.length > 0 && file === undefined) return undefined
    if (sources.some((other) => !imported_from.includes(other) && holds(other))) return undefined
    return { file: file ?? first, missing: file === undefined }
  }
}

/** The same for whatever gives notes to an agent. An option came from its practice's record, and goes with it. */
export function outdatedBy(project: Project, { sources }: { sources: readonly string[] }): ChangeOf {
  const changeOf = sourceChangeFinder(project, sources)
  return (note) => {
    const isOfRecord = note.type === 'option' && note.imported_from.length > 0
    return changeOf((isOfRecord && project.vault.node(note.practice ?? '')) || note)
  }
}

/** Cached, because every hook asks, and parsing the sources would take longer than the rest of its work. */
function hashesOfFile(root: string, file: string): Set<string> | undefined {
  const cache = new JsonCache<{ stamp: Stamp; hashes: string[] }>(`${root}/${file}`, 'source-hashes')
  const kept = cache.read()
  if (kept && areUnchanged(root, [[file, kept.stamp]])) return new Set(kept.hashes)
  const stamp = currentStamp(root, file)
  const text = readIfPossible(root, file)
  if (text === undefined) return undefined
  const hashes = hashesIn(text)
  if (stamp !== UNSURE) cache.write({ stamp, hashes: [...hashes] })
  return hashes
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

/** For whoever asks for such a note by name. */
export function outdatedWarning(change: SourceChange): string {
  return `Not current: do not follow it. ${sourceChangeMessage(change)}`
}
