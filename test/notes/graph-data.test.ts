import { join } from 'node:path'
import { expect, test } from 'vitest'
import { graphData } from '../../src-main/notes/vault/graph-data'
import { hasShared, note, profile, scratchProject, SHARED, VAULT, type Files } from '../support/projects'

async function graphOf(files: Files, from?: string) {
  const { project } = scratchProject(files, from)
  await project.refresh()
  const data = graphData(project.vault)
  return { data, node: (id: string) => data.nodes.find((node) => node.id === id) }
}

const option = (id: string, base_score: number, more = {}) => note('option', id, { practice: 'p', base_score, ...more })
const session = (id: string, more = {}) => note('session', id, { date: '2026-03-04', recorded_by: 'pk', ...more })

test('each relation gives its edge, and a reference to nothing gives none', async () => {
  const { data, node } = await graphOf({
    ...profile({ adopted_rules: ['r'], preferred_options: { b: -8 } }),
    ...note('practice', 'p', { contexts: ['c', 'ghost'], constraints: ['k'], rules: ['r'], option_ids: ['b'] }),
    ...option('a', 1, { alternatives: ['b'], constraints: ['k'] }),
    ...note('option', 'b', { alternatives: ['a'], supersedes: ['a'] }),
    ...note('rule', 'r', { applies_to: ['a'] }),
    ...note('context', 'c'),
    ...note('constraint', 'k'),
  })
  expect(data.edges.map(({ id }) => id).sort()).toEqual([
    'adopts_rule:project-current->r',
    'alternative_to:a->b',
    'alternative_to:b->a',
    'applies_rule_to:r->a',
    'applies_to:p->c',
    'blocked_by:a->k',
    'governed_by:p->r',
    'has_option:p->a',
    'limited_by:p->k',
    'prefers_option:project-current->b',
  ])
  expect(node('p')).toMatchObject({ neighbor_ids: ['a', 'c', 'k', 'r'], option_ids: ['b', 'a'] })
})

test('a pool holds the best three by tier and then score, in each view, and never a retired option', async () => {
  const { node } = await graphOf({
    ...profile({ preferred_options: { b: 20 } }),
    ...note('practice', 'p'),
    ...option('a', 70),
    ...option('b', 60),
    ...option('new', 99, { maturity: 'incubating' }),
    ...option('tried', 10, { maturity: 'incubating' }),
    ...option('no', 100, { review_status: 'rejected' }),
    ...option('old', 100, { status: 'archived' }),
    ...option('past', 100, { superseded_by: 'a' }),
    [`${VAULT}/state/usage-index.json`]:
      '{"entries": {"tried": {"adopted_count": 3, "session_mentions": 9, "preflight_hits": 7}}}',
  })
  expect(node('p')).toMatchObject({
    recommendation_pools: { global: ['a', 'b', 'tried'], 'project-current': ['b', 'a', 'tried'] },
    evicted_option_ids: { global: ['new'] },
    recommended_options: { global: 'a', 'project-current': 'b' },
  })
  expect(node('tried')).toMatchObject({
    lifecycle_state: 'promotion_candidate',
    usage_adjustment: 18,
    effective_scores: { global: 28 },
  })
  expect(node('past')?.lifecycle_reasons).toEqual(['superseded-by:a'])
})

test("usage adds pk's sessions to the stored counts, through renames and continuations", async () => {
  const { node } = await graphOf({
    ...option('a', 0, { former_ids: ['was'] }),
    ...option('b', 0),
    ...session('s1', { adopted_nodes: ['was'], rejected_nodes: ['b'] }),
    ...session('s1-more', { adopted_nodes: ['a'], continues: 's1' }),
    ...session('counted-already', { adopted_nodes: ['a'], recorded_by: undefined }),
    [`${VAULT}/state/usage-index.json`]: '{"was": {"adopted_count": 1, "session_mentions": 1}}',
  })
  expect(node('a')?.usage_stats).toMatchObject({
    adopted_count: 2,
    session_mentions: 2,
    last_session_id: 's1',
    last_used_at: '2026-03-04',
  })
  expect(node('b')).toMatchObject({ usage_stats: { rejected_after_hit_count: 1 }, usage_adjustment: 0 })
})

test.skipIf(!hasShared)("llm-wiki-for-code's own sample gives its scores", async () => {
  const { data, node } = await graphOf({}, join(SHARED, 'samples/pk-upstream/sample-project'))
  expect(data.stats).toMatchObject({ total_nodes: 7, total_edges: 14 })
  expect(node('option-unified-client')?.effective_scores).toEqual({ global: 94, 'project-current': 101 })
})
