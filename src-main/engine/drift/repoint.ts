import { writeFingerprint } from '../../core/drift/fingerprint'
import { asRecord, citationOf, normaliseEvidence, type Evidence } from '../../core/evidence/evidence'
import { isMapping, type Data } from '../../core/front-matter/tree'
import { typedFields } from '../../core/front-matter/typed'
import { findSection } from '../../core/notes/markdown'
import { readNote } from '../../core/notes/read-note'
import { unique } from '../../core/text/order'
import { updateNode, type Authoring } from '../authoring/nodes'
import type { Finding } from './find-drift'

/** Plans a citation's new path. The code's hash stays, so code that also changed goes on to show as changed. */
export function repoint(authoring: Authoring, { note: { path }, cited }: Finding, to: string): void {
  const { draft } = authoring
  const text = draft.read(path) ?? ''
  const note = readNote(path, text)
  const moved = (written: string): string => to + written.slice(cited.path.length)
  const repointed = (item: Data): Data => {
    const isEntry = typeof item === 'string' || (isMapping(item) && typeof item.path === 'string')
    const [entry] = isEntry ? normaliseEvidence([item as Evidence]) : []
    if (!entry || asRecord(entry).path !== cited.written) return item
    // A bare mention beside a record would be left citing the old path alone.
    if (!isMapping(item)) return moved(cited.written)
    return citationOf(entry).replace(/\s+/g, ' ').trim() === cited.citation
      ? { ...item, path: moved(cited.written) }
      : item
  }

  const written = typedFields(text).source_evidence
  const line = writeFingerprint({ ...cited.fingerprint, citation: moved(cited.citation) })
  const lines = note.evidence_fingerprints.map((old) => (old.startsWith(`${cited.citation} v`) ? line : old))
  updateNode(authoring, note, {
    source_evidence: isMapping(written)
      ? repointed(written)
      : (Array.isArray(written) ? written : note.source_evidence).map(repointed),
    evidence_fingerprints: unique(lines),
  })
  draft.edit(path, (revised) => inEvidenceSection(revised, cited.citation, moved(cited.citation)))
}

function inEvidenceSection(text: string, from: string, to: string): string {
  const section = findSection(text, 'Evidence')
  if (!section) return text
  const listed = text.slice(section.start, section.end).replaceAll(`\`${from}\``, () => `\`${to}\``)
  return text.slice(0, section.start) + listed + text.slice(section.end)
}
