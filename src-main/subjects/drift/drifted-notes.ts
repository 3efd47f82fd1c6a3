import type { Note } from '../../notes/note'
import type { DriftedCitation } from './drift'

type Rooted = { readonly root: string }

/** For each of these notes that has drifted, by id, the citations that did. Loads nothing when none is tracked. */
export async function driftedNotes(
  project: Rooted,
  notes: readonly (Note | undefined)[],
): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>()
  const tracked = notes.filter((note): note is Note => !!note?.evidence_fingerprints.length)
  if (tracked.length === 0) return found
  const [{ WorkingFiles }, { driftedCitations }] = await Promise.all([import('./code-file'), import('./is-drifted')])
  const files = new WorkingFiles(project)
  for (const note of tracked) {
    const citations = (await driftedCitations(files, note)).map(({ citation }) => citation)
    if (citations.length > 0) found.set(note.id, citations)
  }
  return found
}

/** As `driftOf`, for callers that ask again and again, and whose other work must not fail for want of a parser. */
export async function driftStates(project: Rooted, notes: readonly Note[]): Promise<DriftedCitation[]> {
  const drifted = await driftedNotes(project, notes)
  if (drifted.size === 0) return []
  const [{ driftOf }, { unlessNoParser }] = await Promise.all([import('./find-drift'), import('./is-drifted')])
  const suspects = notes.filter(({ id }) => drifted.has(id))
  return unlessNoParser(driftOf(project, suspects), [])
}
