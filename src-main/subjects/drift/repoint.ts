import { unique } from '../../base/text/order'
import { asRecord, normaliseEvidence, type Evidence } from '../../notes/evidence/evidence'
import { isMapping, type Data } from '../../notes/front-matter/tree'
import { typedFields } from '../../notes/front-matter/typed'
import { bodyHeadings, findSection } from '../../notes/markdown'
import { readNote } from '../../notes/read-note'
import { evidenceExists } from '../../project/evidence/exists'
import { updateNode, type Authoring } from '../editing/nodes'
import { keyOf } from './citations'
import { targetOf } from './compare'
import type { Finding } from './find-drift'
import { writeFingerprint } from './fingerprint'

/** Plans a citation's new path. The code's hash stays, so code that also changed goes on to show as changed. */
export function repoint(authoring: Authoring, { note: { path }, cited, drifted }: Finding): void {
  const { project, draft } = authoring
  const { moved_to: to = cited.path, moved_symbol: symbol } = drifted
  const text = draft.read(path) ?? ''
  const note = readNote(path, text)
  const moved = (written: string): string => {
    const location = written.slice(cited.path.length)
    return to + (symbol && location.startsWith('#') ? `#${symbol}` : location)
  }
  let citation = moved(cited.citation)
  const repointed = (item: Data): Data => {
    const isEntry = typeof item === 'string' || (isMapping(item) && typeof item.path === 'string')
    const [entry] = isEntry ? normaliseEvidence([item as Evidence]) : []
    // A bare mention beside a record has no fingerprint of its own, and goes where the whole file went.
    if (entry === cited.written && !evidenceExists(project, entry)) return moved(entry)
    if (!entry || keyOf(entry) !== cited.citation) return item
    if (!isMapping(item)) return moved(cited.written)
    const changes = { path: moved(cited.written), ...(symbol && asRecord(entry).symbol && { symbol }) }
    citation = keyOf({ ...asRecord(entry), ...changes })
    return { ...item, ...changes }
  }

  const written = typedFields(text).source_evidence
  const entries = Array.isArray(written) ? written : note.source_evidence
  const source_evidence = isMapping(written) ? repointed(written) : entries.map(repointed)
  const line = writeFingerprint({
    ...cited.fingerprint,
    citation,
    ...(symbol && targetOf(cited) && { target: undefined }),
  })
  const lines = note.evidence_fingerprints.map((old) => (old.startsWith(`${cited.citation} v`) ? line : old))
  updateNode(authoring, note, { source_evidence, evidence_fingerprints: unique(lines) })
  draft.edit(path, (revised) => inEvidenceSection(revised, cited.citation, citation))
}

function inEvidenceSection(text: string, from: string, to: string): string {
  const section = findSection(text, 'Evidence', bodyHeadings(text))
  if (!section) return text
  const listed = text.slice(section.start, section.end).replaceAll(`\`${from}\``, () => `\`${to}\``)
  return text.slice(0, section.start) + listed + text.slice(section.end)
}
