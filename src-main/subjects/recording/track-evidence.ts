import { evidencePaths } from '../../notes/evidence/evidence'
import { setFields } from '../../notes/front-matter/edit'
import { readNote } from '../../notes/read-note'
import { Tracker } from '../drift/track'
import type { Recording } from './recording'

/** Fingerprints the symbols that the recording's notes cite. Drift that a note has already stays for a person. */
export async function trackEvidence(
  { project, draft, citing, warnings }: Recording,
  isInferred: boolean,
): Promise<void> {
  const tracker = new Tracker(project)
  for (const path of citing) {
    const note = readNote(path, draft.read(path) ?? '')
    const { fields, notFound } = await tracker.track(note, { symbolsOnly: true })
    const inferred = isInferred &&
      !project.vault.note(note.id) && { inferred_evidence: evidencePaths(note.source_evidence) }
    draft.edit(path, (text) => setFields(text, { ...fields, ...inferred }, path))
    for (const cited of notFound.filter((each) => tracker.files.get(each.path))) {
      warnings.push(
        `${note.id}: ${cited.path} has no symbol "${cited.symbol ?? ''}", so changes to it will go unnoticed.`,
      )
    }
  }
}
