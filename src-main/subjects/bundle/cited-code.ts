import { isVolatile } from '../../notes/evidence/policy'
import type { Project } from '../../project/project'
import { citationsOf } from '../drift/citations'
import { WorkingFiles } from '../drift/code-file'
import type { Candidate, Excerpt } from './candidate'

/** Adds the source of each cited symbol as it is now. A whole file is never added: it would crowd out the notes. */
export async function withCitedCode(project: Project, candidates: Candidate[]): Promise<Candidate[]> {
  const files = new WorkingFiles(project)
  const policy = project.policy()
  const result: Candidate[] = []
  for (const candidate of candidates) {
    const note = candidate.evidence.length > 0 ? project.vault.node(candidate.id) : undefined
    const code: Excerpt[] = []
    for (const { path, symbol } of note ? citationsOf(note) : []) {
      const found = symbol && !isVolatile(path, policy) ? await files.get(path)?.symbol(symbol) : undefined
      if (found) code.push({ ...found.excerpt(), symbol: found.name ?? '' })
    }
    result.push({ ...candidate, code })
  }
  return result
}
