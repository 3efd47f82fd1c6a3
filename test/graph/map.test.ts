import { expect, test } from 'vitest'
import { commitAll } from '../support/git'
import { note, profile, scratchProject } from '../support/projects'

const filesIn = (folder: string, count: number, text = 'export const a = 1\n') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/${n}.ts`, text]))
const rule = (id: string, fields: object) => note('rule', id, { title: id, ...fields })
const flat = (area) => [area, ...area.parts.flatMap(flat)]

function shop() {
  const project = scratchProject({
    ...profile(),
    ...filesIn('api/v1', 8),
    ...filesIn('web/购物车', 8),
    ...filesIn('web/admin', 4),
    ...filesIn('tools', 8),
    'api/AGENTS.md': '- Version every route.\n',
    ...rule('typed', { applies_when: { path_prefixes: ['*.ts'] }, checks: [{ regex: 'eval\\(' }] }),
    ...rule('admin', { source_evidence: ['web/admin/0.ts'] }),
  })
  project.git('init')
  return project
}

test('sizes folders by recent change, and names the busy one that only a broad rule covers', async () => {
  const project = shop()
  commitAll(project.root, 'Begin')
  for (const n of [2, 3]) {
    project.write(filesIn('web/购物车', 8, `export const a = ${n}\n`))
    commitAll(project.root, 'Work')
  }
  const { top, rules, gaps, commits } = await project.call('codeMap', {})
  const at = (path: string) => flat(top).find((area) => area.path === path)
  const titles = (path: string) => at(path).rules.map((n) => rules[n].title)

  expect([commits, top.parts.map(({ path }) => path)]).toEqual([3, ['web', 'api', 'tools']])
  expect(top.weight).toBeCloseTo(1)
  expect(rules.filter(({ broad }) => broad).map(({ id }) => id)).toEqual(['typed'])
  expect(gaps.map(({ path, changes }) => [path, changes])).toEqual([
    ['web/购物车', 24],
    ['tools', 8],
  ])
  expect([titles('api'), titles('web/admin').sort()]).toEqual([
    ['Version every route.', 'typed'],
    ['admin', 'typed'],
  ])
  expect([at('api').bare, at('web/购物车').bare]).toEqual([0, 1])
  expect(at('web/admin').bare).toBeCloseTo(0.75)

  expect((await project.call('codeMap', { folder: 'web' })).gaps.map(({ path }) => path)).toEqual(['web/购物车'])
  expect((await project.call('codeMap', { folder: 'gone' })).top.path).toBe('')
})

test('goes by files where there are no commits, and places drift and violations', async () => {
  const project = shop()
  const { top, gaps, commits } = await project.call('codeMap', {})
  expect([commits, gaps, top.parts.map(({ files }) => files)]).toEqual([0, [], [12, 9, 8]])

  await project.call('verifyAll', {})
  project.write({ 'web/admin/0.ts': 'eval(a)\neval(b)\n' })
  const found = async (kind) => (await project.call('mapFindings', { kind })).findings
  expect(await found('drift')).toMatchObject([{ path: 'web/admin/0.ts', id: 'admin', count: 1 }])
  expect(await found('violations')).toMatchObject([{ path: 'web/admin/0.ts', id: 'typed', count: 2 }])
})
