import { readNote } from '../../notes/read-note'
import { decodeText } from '../../base/text/encoding'
import { schemaViolations } from '../schemas/violations'
import type { Recording } from './recording'

/** A note that fails its schema is still recorded, as what it says would otherwise be lost with the session. */
export async function warnOfViolations({ project, draft, warnings }: Recording): Promise<void> {
  if (project.vault.schemas.length === 0) return
  const notes = draft
    .changes()
    .flatMap(({ path, after }) =>
      after && path.startsWith(project.inVault('')) ? readNote(path, decodeText(after).text) : [],
    )
  for (const { node_id, message } of await schemaViolations(project.vault, notes)) {
    if (node_id !== null) warnings.push(`${node_id}: ${message}`)
  }
}
