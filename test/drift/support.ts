import type { Fields } from '../../src-main/notes/front-matter/serialize'
import { note, profile, scratchProject, type Files } from '../support/projects'

export const cite = (path: string, symbol?: string) => (symbol ? { path, symbol, reason: 'Shows it' } : path)

export const citing = (id: string, evidence: ReturnType<typeof cite>[], fields: Fields = {}) =>
  note('practice', id, { source_evidence: evidence, ...fields })

/** A git repository with these files committed. */
export function repository(files: Files) {
  const scratch = scratchProject({ ...profile(), ...files })
  const commit = (subject: string, more: Files = {}) => {
    scratch.write(more)
    scratch.commit(subject)
  }
  commit('Start')
  const states = async (input = {}) =>
    (await scratch.call('drift', input)).drifted.map(({ node_id, state, moved_to, also_changed }) =>
      [node_id, state, moved_to, also_changed && 'and changed'].filter(Boolean).join(' '),
    )
  return { ...scratch, commit, states }
}

/** The same, with every citation fingerprinted. */
export async function tracked(files: Files) {
  const repo = repository(files)
  await repo.call('verifyAll', {})
  repo.commit('Track')
  return repo
}
