import { expect, test } from 'vitest'
import type { Drawing } from '../../src-main/subjects/graph/drawing'
import { note, profile, scratchProject } from '../support/projects'

const edgesOf = ({ nodes, edges }: Drawing) =>
  edges.map(([from, to, relation]) => `${nodes[from]?.title} ${relation} ${nodes[to]?.title}`).sort()

/** The titles of the groups around a node, outermost first. */
function groupsAround({ nodes, parents = [] }: Drawing, id: string) {
  const titles: string[] = []
  for (let at = parents[nodes.findIndex((node) => node.id === id)]!; at >= 0; at = parents[at]!) {
    titles.unshift(nodes[at]!.title)
  }
  return titles
}

const paths = (...path_prefixes: string[]) => ({ applies_when: { path_prefixes } })

const monorepo = () =>
  scratchProject({
    ...profile(),
    'AGENTS.md': '# Shop\n\n## Tools\n\n- Use **`pnpm`**, not [npm](https://npmjs.com).\n',
    'api/AGENTS.md': '# API\n\n## Errors\n\n### Codes\n\n- Never reuse a code.\n\n## Logs\n\n- Log ids only.\n',
    'api/src/a.ts': '',
    'api/src/a.test.ts': '',
    'web/b.ts': '',
    'docs/c.txt': '',
    ...note('rule', 'tests', { title: 'Tests', ...paths('**/*.test.ts') }),
    ...note('rule', 'pages', { title: 'Pages', ...paths('web/*.ts', 'api/src/a.ts', 'gone', '../out', '!docs') }),
    ...note('rule', 'old', { title: 'Old', status: 'archived', ...paths('web') }),
    ...note('context', 'why', { title: 'Why', source_evidence: ['api/src/a.ts'] }),
  })

test('passages hang from their sections and files, and rules join the paths that exist', async () => {
  const drawing = await monorepo().call('drawing', {})
  expect(edgesOf(drawing)).toEqual([
    'AGENTS.md contains Tools',
    'Codes contains Never reuse a code.',
    'Errors contains Codes',
    'Logs contains Log ids only.',
    'Old lapsed web/',
    'Pages governs_path a.ts',
    'Pages governs_path web/',
    'Tools contains Use pnpm, not npm.',
    'Why cites a.ts',
    'api/AGENTS.md contains Errors',
    'api/AGENTS.md contains Logs',
    'api/AGENTS.md governs_path api/',
  ])
  expect(drawing.parents).toBeUndefined()
})

test('a folder is governed by the rules that cover one of its files, the most exact first', async () => {
  const project = monorepo()
  const governing = async (path: string) => {
    const { rules, everywhere } = (await project.call('nodeDetails', { id: `folder:${path}` })).governing!
    return [...rules.map(({ title, through, cites }) => `${title} ${cites ? 'cites' : 'by'} ${through}`), everywhere]
  }
  expect(await governing('api')).toEqual([
    'Never reuse a code. by api',
    'Log ids only. by api',
    'Pages by api/src/a.ts',
    'Tests by **/*.test.ts',
    'Why cites api/src/a.ts',
    1,
  ])
  expect(await governing('web')).toEqual(['Pages by web/*.ts', 1])
  expect(await governing('docs')).toEqual([1])
})

test('a large vault has about a dozen regions, with each option beside its practice and its code', async () => {
  const topics = Array.from({ length: 60 }, (_, n) => ({
    ...note('practice', `p${n}`, { title: `Topic ${n}`, source_evidence: [`src/area-${n % 30}/${n}.ts`] }),
    ...note('option', `o${n}`, { practice: `p${n}` }),
    ...note('rule', `r${n}`, { title: `Loose ${n}` }),
  }))
  const project = scratchProject(Object.assign(profile(), ...topics))
  const drawing = await project.call('drawing', {})
  expect(drawing.nodes.filter(({ scaffold }) => !scaffold)).toHaveLength(181)
  expect(drawing.parents!.filter((parent) => parent < 0)).toHaveLength(10)
  expect(groupsAround(drawing, 'o31')).toEqual(['src/area-0 – area-3', 'src/area-1/', 'Topic 31'])
  expect(groupsAround(drawing, 'r25')).toEqual(['', 'Loose 20 – Loose 39'])

  const local = await project.call('localDrawing', { id: 'o31', depth: 3 })
  expect([local.parents, local.nodes.map(({ id }) => id).sort()]).toEqual([undefined, ['o31', 'p31']])
})
