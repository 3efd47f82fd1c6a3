import { expect, test } from 'vitest'
import type { Drawing } from '../../src-main/subjects/graph/drawing'
import { note, profile, scratchProject } from '../support/projects'

const edgesOf = ({ nodes, edges }: Drawing) =>
  edges.map(([from, to, relation]) => `${nodes[from]?.id} ${relation} ${nodes[to]?.id}`).sort()

const shop = () =>
  scratchProject({
    ...profile({ preferred_options: { b: 30 } }),
    ...note(
      'practice',
      'p',
      { option_ids: ['a', 'gone'], source_evidence: ['./src/x.ts'] },
      'See [[a]], [[p]], [[r]].',
    ),
    ...note('option', 'a', { practice: 'p', base_score: 70 }, 'Part of [[p]].'),
    ...note('option', 'b', { practice: 'p', base_score: 60, former_ids: ['old-b'] }),
    ...note('option', 'c', { practice: 'p', base_score: 99, review_status: 'rejected' }),
    ...note('rule', 'r'),
    ...note('session', 's', { recorded_by: 'pk', adopted_nodes: ['old-b'], touched_files: ['src/x.ts'] }),
    '.project-memory/DECISIONS.md': '# Decisions\n\n## 2026-03-01 — Keep it\n\n- Decision: Follow [[r]].\n',
  })

test('each relation is drawn once, and none to a missing note or to itself', async () => {
  const drawing = await shop().call('drawing', { layers: ['session', 'file'] })
  expect(edgesOf(drawing)).toEqual([
    'p cites file:src/x.ts',
    'p has_option a',
    'p has_option b',
    'p has_option c',
    'p links_to r',
    'project-current prefers_option b',
    's adopted b',
    's touched file:src/x.ts',
  ])
  expect(drawing.nodes.filter((node) => node.recommended)).toMatchObject([{ id: 'b', use: 1 }])
  expect(drawing.nodes.filter((node) => node.retired)).toMatchObject([{ id: 'c' }])
})

test('layers are counted always and sent only when asked for', async () => {
  const project = shop()
  const plain = await project.call('drawing', {})
  expect(plain.nodes).toHaveLength(6)
  expect(plain.layerSizes).toEqual({ decision: 1, session: 1, file: 1 })
  const decided = await project.call('drawing', { layers: ['decision'] })
  expect(edgesOf(decided)).toContainEqual(expect.stringMatching(/^decision-2026-03-01-\w+ links_to r$/))
})

test('a local drawing reaches as deep as asked, in both directions', async () => {
  const project = shop()
  const around = async (depth: number) =>
    (await project.call('localDrawing', { id: 'a', depth })).nodes.map(({ id }) => id).sort()
  expect(await around(1)).toEqual(['a', 'p'])
  expect(await around(2)).toEqual(['a', 'b', 'c', 'p', 'r'])
  expect(await around(3)).toContain('project-current')
})

test("a practice's details rank its options and explain each score", async () => {
  const { options } = await shop().call('nodeDetails', { id: 'p' })
  expect(options).toMatchObject([
    { id: 'b', inPool: true, score: { base: 60, projectAdjustment: 30, usageAdjustment: 4, effective: 94 } },
    { id: 'a', score: { effective: 70 } },
  ])
})
