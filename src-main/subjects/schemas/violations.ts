import { decodeText } from '../../base/text/encoding'
import { issueIn, type LintIssue } from '../../notes/issue'
import type { Note } from '../../notes/note'
import { readNote } from '../../notes/read-note'
import type { Vault } from '../../notes/vault/vault'
import type { WriteContext } from '../define'

/** What these notes do against their schemas. Loads no validator unless one of them has a schema. */
export async function schemaViolations(vault: Vault, notes: readonly Note[]): Promise<LintIssue[]> {
  const governed = vault.schemas.length > 0 ? notes.filter(({ type }) => vault.schemaOf(type)?.text) : []
  if (governed.length === 0) return []
  const checker = new (await import('../../notes/team/checker')).SchemaChecker(vault.schemas)
  const issues = governed.flatMap((note) => checker.violationsOf(note).map((violation) => issueIn(note, violation)))
  const isOfFaulty = ({ node_type }: LintIssue): boolean =>
    checker.faults.has(vault.schemaOf(node_type ?? '')?.path ?? '')
  return [
    ...issues.filter((issue) => !isOfFaulty(issue)),
    ...[...checker.faults].map(([file, problem]) => ({ ...problem, file, node_id: null, node_type: null })),
  ]
}

/** For the notes that a draft writes. One that fails its schema is still written, as what it says would else be lost. */
export async function schemaWarnings({ project, draft }: Pick<WriteContext, 'project' | 'draft'>): Promise<string[]> {
  if (project.vault.schemas.length === 0) return []
  const notes = draft
    .changes()
    .flatMap(({ path, after }) =>
      after && path.startsWith(project.inVault('')) ? readNote(path, decodeText(after).text) : [],
    )
  const issues = await schemaViolations(project.vault, notes)
  return issues.flatMap(({ node_id, message }) => (node_id === null ? [] : `${node_id}: ${message}`))
}
