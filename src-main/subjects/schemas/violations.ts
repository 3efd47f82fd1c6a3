import { issueIn, type LintIssue } from '../../notes/issue'
import type { Note } from '../../notes/note'
import type { Vault } from '../../notes/vault/vault'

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
