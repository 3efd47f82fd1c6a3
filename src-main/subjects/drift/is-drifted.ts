import { PkError } from '../../base/errors'
import type { Note } from '../../notes/note'
import { citationsOf, isTracked, type Tracked } from './citations'
import type { WorkingFiles } from './code-file'
import { holdsIn } from './compare'
import { isWatched } from './find-drift'

const MAX_REMEMBERED = 50_000

/** By file content and fingerprint, so that a studio or server parses each version of a file once. */
const verdicts = new Map<string, boolean>()

/** Enough for a label: it does not ask where the code went, so it never runs git. */
export async function driftedCitations(files: WorkingFiles, note: Note): Promise<Tracked[]> {
  if (note.evidence_fingerprints.length === 0 || !isWatched(note)) return []
  const drifted: Tracked[] = []
  for (const cited of citationsOf(note).filter(isTracked)) if (!(await holds(files, cited))) drifted.push(cited)
  return drifted
}

async function holds(files: WorkingFiles, cited: Tracked): Promise<boolean> {
  const file = files.get(cited.path)
  if (!file || file.hash === cited.fingerprint.file) return !!file
  const key = [file.hash, cited.citation, cited.fingerprint.code, cited.fingerprint.target].join('\n')
  let verdict = verdicts.get(key)
  if (verdict === undefined) {
    if (verdicts.size >= MAX_REMEMBERED) verdicts.clear()
    // Without a parser on this machine, a changed file is all that is known, and the answer must still be given.
    verdicts.set(key, (verdict = await unlessNoParser(holdsIn(file, cited), false)))
  }
  return verdict
}

export async function unlessNoParser<T>(work: Promise<T>, otherwise: T): Promise<T> {
  try {
    return await work
  } catch (error) {
    if (error instanceof PkError && error.code === 'refused') return otherwise
    throw error
  }
}
