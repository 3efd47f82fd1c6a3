import type { Fields } from '../../src-main/notes/front-matter/serialize'
import { Draft } from '../../src-main/project/changes/draft'
import { proposeEdit } from '../../src-main/subjects/editing/proposals'
import { note, profile, scratchProject, VAULT } from '../support/projects'

export const ANNA = { actor: { kind: 'person', name: 'Анна' } } as const
export const INCUBATING = { maturity: 'incubating' }

export const option = (id: string, base_score: number, fields = {}) =>
  note('option', id, { practice: 'http', base_score, ...fields })
export const fullPool = { ...option('a', 90), ...option('b', 80), ...option('c', 70) }

export function adoptions(counts: Record<string, number>) {
  const entries = Object.entries(counts).map(([id, adopted_count]) => [id, { adopted_count }])
  return { [`${VAULT}/state/usage-index.json`]: JSON.stringify(Object.fromEntries(entries)) }
}

export function vaultWith(files = {}) {
  const scratch = scratchProject({ ...profile(), ...note('practice', 'http'), ...files })
  const node = async (id: string) => scratch.project.read(() => scratch.project.requireNode(id))
  return {
    ...scratch,
    node,
    plan: async () =>
      (await scratch.call('previewGovern')).planned_actions.map(({ type, node_id }) => `${type} ${node_id}`),
    propose: async (id: string, fields: Fields) => {
      const draft = new Draft(scratch.root)
      const origin = { sessionId: 'session-1', by: 'agent', now: new Date() }
      const proposal = proposeEdit({ project: scratch.project, draft }, await node(id), fields, origin)
      for (const { path, after } of draft.finish('').files) scratch.write({ [path]: after ?? '' })
      return proposal
    },
  }
}
