import { isManifest } from '../../base/files/file-kinds'
import { oneLine } from '../../base/text/excerpt'
import { symbolInCitation } from '../../notes/evidence/cited-line'
import { asRecord, citationOf, withoutLocation, type Evidence } from '../../notes/evidence/evidence'
import type { Note } from '../../notes/note'
import { readFingerprints, type Fingerprint } from './fingerprint'

/** One evidence entry that drift can follow. */
export interface Cited {
  /** The key of its fingerprint. */
  citation: string
  /** As the entry has it, with any `:12` or `#symbol`. */
  written: string
  path: string
  symbol: string | null
  fingerprint?: Fingerprint
}

/** Manifests change with every dependency, and a file that a session merely touched supports no claim. */
export function citationsOf(note: Note): Cited[] {
  const fingerprints = readFingerprints(note.evidence_fingerprints)
  return note.source_evidence.flatMap((entry): Cited[] => {
    const { path: written, symbol: given } = asRecord(entry)
    const suffix = symbolInCitation(written)
    const symbol = given?.trim() || suffix || null
    const path = suffix || /(?::|#L)\d/.test(written) ? withoutLocation(written) : written
    const isInferred = typeof entry === 'string' && note.inferred_evidence.includes(entry)
    if (isInferred || isManifest(path)) return []
    const citation = keyOf(entry)
    return [{ citation, written, path, symbol, fingerprint: fingerprints.get(citation) }]
  })
}

/** On one line, as a fingerprint holds it. */
export function keyOf(entry: Evidence): string {
  return oneLine(citationOf(entry))
}

export type Tracked = Cited & { fingerprint: Fingerprint }

export function isTracked(cited: Cited): cited is Tracked {
  return cited.fingerprint !== undefined
}
