import type { Problem } from '../../base/problem'
import { findSecrets } from '../../base/secrets/secrets'
import { positionsIn } from '../../base/text/positions'
import { findConflicts } from '../../notes/conflict-markers'

/** What a reader makes of conflict markers that stand in or before the front matter. */
const CAUSED_BY_MARKERS = ['syntax-error', 'missing-front-matter', 'missing-field']

/** Conflict markers and secrets anywhere in a file. Found while indexing, so that lint need not read it again. */
export async function findTextProblems(text: string): Promise<Problem[]> {
  const secrets = await findSecrets(text)
  if (secrets.length === 0) return findConflicts(text)
  const locate = positionsIn(text)
  const leaks = secrets.map((secret): Problem => {
    const message = `This looks like a secret (${secret.kind}). Remove it, and revoke it if it was ever committed.`
    return { code: 'secret', severity: 'error', message, ...locate(secret) }
  })
  return [...findConflicts(text), ...leaks]
}

/** Joins them to the reader's problems, so that one conflict is one finding. */
export function withTextProblems(read: Problem[], inText: Problem[]): Problem[] {
  const isConflict = ({ code }: Problem): boolean => code === 'conflict-marker'
  if (read.some(({ code }) => code === 'memory-conflict-marker')) {
    return [...read, ...inText.filter((problem) => !isConflict(problem))]
  }
  return [...read.filter(({ code }) => !CAUSED_BY_MARKERS.includes(code) || !inText.some(isConflict)), ...inText]
}
