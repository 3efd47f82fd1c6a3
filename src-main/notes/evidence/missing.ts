import type { Note } from '../note'
import { evidencePaths, withoutLocation } from './evidence'
import { DEFAULT_POLICY, isVolatile, type EvidencePolicy } from './policy'

export function missingEvidenceOf(
  note: Note,
  facts: { policy: EvidencePolicy | undefined; exists(path: string): boolean },
): string[] {
  return evidencePaths(note.source_evidence).filter(
    (path) => !facts.exists(path) && !isVolatile(withoutLocation(path), facts.policy ?? DEFAULT_POLICY),
  )
}
