import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { VAULT } from '../support/projects'
import { cite, citing, repository, tracked } from './support'

const TOTAL = 'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0)\n}\n'
const TAXED = TOTAL.replace('item.price', 'item.price * 1.2')
const REST = Array.from({ length: 8 }, (_, n) => `export const limit${n} = ${n} * 1000\n`).join('')
const NOTE = `${VAULT}/practices/sum.md`
const shop = (fields = {}) => ({
  'src/cart.ts': REST + TOTAL,
  ...citing('sum', [cite('src/cart.ts', 'total')], fields),
})

test('changed code is shown then and now, with the commit that changed it, until a person verifies it', async () => {
  const repo = await tracked(shop())
  repo.commit('Add a limit', { 'src/cart.ts': `const first = 1\n${REST}${TOTAL}` })
  repo.write({ 'src/cart.ts': REST + TAXED })
  expect((await repo.call('driftDetails', {})).details).toMatchObject([{ commit: null, uncommitted: true }])
  repo.commit('Add tax')
  repo.commit('Drop the limits', { 'src/cart.ts': TAXED })

  const before = repo.snapshot()
  await repo.call('show', { id: 'sum' })
  expect((await repo.call('driftDetails', { id: 'sum' })).details).toMatchObject([
    {
      node_id: 'sum',
      path: 'src/cart.ts',
      symbol: 'total',
      state: 'changed',
      before: { text: TOTAL, line: 10 },
      after: { text: TAXED, line: 1 },
      commit: { subject: 'Add tax', author: 'Test' },
      uncommitted: false,
    },
  ])
  await repo.call('verifyAll', {})
  expect(repo.snapshot()).toEqual(before)

  await repo.call('verify', { id: 'sum' })
  expect(await repo.states()).toEqual([])
  const head = repo.git('rev-parse', 'HEAD').trim()
  expect(repo.read(NOTE)).toMatch(
    new RegExp(`evidence_fingerprints:\n  - src/cart.ts#total v1 code=\\w+ file=\\w+ commit=${head}\n`),
  )
})

test('code verified before it was committed is still found in the history', async () => {
  const repo = repository(shop())
  repo.write({ 'src/cart.ts': TAXED })
  await repo.call('verify', { id: 'sum' })
  repo.commit('Add tax, and more', { 'src/cart.ts': TAXED + REST })
  repo.commit('Raise the tax', { 'src/cart.ts': TAXED.replace('1.2', '1.3') })
  const { details } = await repo.call('driftDetails', {})
  expect(details).toMatchObject([{ before: { text: TAXED }, commit: { subject: 'Raise the tax' } }])
})

test('a file is followed through renames and a rewrite, and repointing does not hide that it changed', async () => {
  const repo = await tracked({ ...shop(), ...citing('whole', ['src/cart.ts:3']) })
  repo.git('mv', 'src/cart.ts', 'src/корзина 2.ts')
  expect(await repo.states()).toEqual(['sum moved src/корзина 2.ts', 'whole moved src/корзина 2.ts'])
  repo.commit('Rename')
  repo.commit('Rewrite', { 'src/корзина 2.ts': TAXED })
  repo.git('mv', 'src/корзина 2.ts', 'src/basket.ts')
  repo.commit('Rename again')
  expect(await repo.states()).toEqual(['sum moved src/basket.ts and changed', 'whole moved src/basket.ts and changed'])
  await expect(repo.call('verify', { id: 'sum' })).rejects.toThrow('pk drift --fix')

  await repo.call('driftFix', {})
  expect(await repo.states()).toEqual(['sum changed', 'whole changed'])
  expect(repo.read(`${VAULT}/practices/whole.md`)).toContain('src/basket.ts:3')
  expect((await repo.call('driftDetails', { id: 'sum' })).details).toMatchObject([
    { before: { text: TOTAL }, commit: { subject: 'Rewrite' } },
  ])
})

test('repointing one symbol changes its path and nothing else in the note', async () => {
  const text = `---\nid: sum\ntype: practice\ntitle: Sums # of prices\nsource_evidence:\n  # the loop\n  - path: 'src/cart.ts'\n    symbol: total\n    weight: 1.10\n  - { path: src/cart.ts, symbol: limit1 }\n---\n\n## Evidence\n\n- \`src/cart.ts#total\`\n- \`src/cart.ts#limit1\`\n`
  const repo = await tracked({ 'src/cart.ts': REST + TOTAL, [NOTE]: text.replaceAll('\n', '\r\n') })
  repo.write({ 'src/cart.ts': `import { total } from './sum'\n${REST}`, 'src/sum.ts': TOTAL })
  expect(await repo.states()).toEqual(['sum moved src/sum.ts'])
  const before = repo.read(NOTE)
  await repo.call('driftFix', {})
  expect(repo.read(NOTE)).toBe(
    before.replace("'src/cart.ts'", "'src/sum.ts'").replaceAll('cart.ts#total', 'sum.ts#total'),
  )
  expect(await repo.states()).toEqual([])
})

test('a namesake is taken for the moved symbol only when it is new and the only one', async () => {
  const other = 'export const total = 0\n'
  const repo = await tracked({ ...shop(), 'src/stats.ts': other })
  repo.write({ 'src/cart.ts': `${REST}class Report { total() {} }\n`, 'src/stats.ts': other + REST })
  expect(await repo.states()).toEqual(['sum missing'])
  repo.write({ 'src/sum.ts': TAXED })
  expect(await repo.states()).toEqual(['sum moved src/sum.ts and changed'])
  repo.write({ 'src/count.ts': other })
  expect(await repo.states()).toEqual(['sum missing'])
})

test.for([
  ['py', 'def links(): return 1\n', 'links', '_links'],
  ['go', 'package a\nfunc links() {}\n', 'links', 'Links'],
])('a %s function that changes its visibility as it moves is followed', async ([type, code, from, to]) => {
  const repo = await tracked({ [`a.${type}`]: code!, ...citing('sum', [cite(`a.${type}`, from)]) })
  repo.write({ [`a.${type}`]: '', [`b.${type}`]: code!.replace(from!, to!) })
  const { details } = await repo.call('driftDetails', {})
  expect(details).toMatchObject([{ state: 'moved', moved_symbol: to, after: { text: expect.stringContaining(to!) } }])
  await repo.call('driftFix', {})
  expect((await repo.call('drift', {})).drifted).toMatchObject([{ path: `b.${type}`, symbol: to, state: 'changed' }])
})

const METHOD = '  int total() { return sum(items); }\n'
const FIELDS = Array.from({ length: 8 }, (_, n) => `  int limit${n} = ${n} * 1000;\n`).join('')

test('a class or a component that is renamed with its file is followed', async () => {
  const component = `<script setup>\n${REST}</script>\n`
  const repo = await tracked({
    'Cart.java': `class Cart {\n${FIELDS}${METHOD}}\n`,
    'Cart.vue': component,
    ...citing('sum', [cite('Cart.java', 'Cart.total')]),
    ...citing('view', [cite('Cart.vue', 'Cart')]),
  })
  repo.git('rm', 'Cart.java', 'Cart.vue')
  repo.commit('Rename', { 'Basket.java': `class Basket {\n${FIELDS}${METHOD}}\n`, 'Basket.vue': component })
  expect(await repo.states()).toEqual(['sum moved Basket.java', 'view moved Basket.vue'])
  await repo.call('driftFix', {})
  expect(repo.read(NOTE)).toContain('symbol: Basket.total')
  repo.write({ 'Basket.vue': component.replace('1000', '5') })
  expect(await repo.states()).toEqual(['view changed'])
  await repo.call('verify', { id: 'view' })
  expect(await repo.states()).toEqual([])
})

test('a method that goes to another class is followed', async () => {
  const repo = await tracked({
    'Cart.java': `class Cart {\n${METHOD}}\n`,
    ...citing('sum', [cite('Cart.java', 'Cart.total')]),
  })
  repo.write({ 'Cart.java': 'class Cart {}\n', 'Prices.java': `class Prices {\n${METHOD}}\n` })
  expect((await repo.call('drift', {})).drifted).toMatchObject([{ state: 'moved', moved_symbol: 'Prices.total' }])
  await repo.call('driftFix', {})
  expect(await repo.states()).toEqual([])
})

test('a Vue method that is rewritten for script setup is changed, and one that was there all along is not it', async () => {
  const options = (body: string) => `<script>\nexport default { ${body} }\n</script>\n`
  const repo = await tracked({
    'A.vue': options('methods: { save() {} }'),
    'B.vue': options('methods: { save() {} }, watch: { save() { log() } }'),
    ...citing('a', [cite('A.vue', 'save')]),
    ...citing('b', [cite('B.vue', 'save')]),
  })
  repo.write({
    'A.vue': '<script setup>\nconst save = () => {}\n</script>\n',
    'B.vue': options('watch: { save() { log() } }'),
  })
  expect(await repo.states()).toEqual(['a changed', 'b missing'])
})

test('missing code cannot be verified, and stops mattering once its note is archived', async () => {
  const repo = await tracked(shop())
  repo.commit('Drop the total', { 'src/cart.ts': `// total is gone\n${REST}` })
  expect((await repo.call('driftDetails', {})).details).toMatchObject([
    { state: 'missing', before: { text: TOTAL }, after: null, commit: { subject: 'Drop the total' } },
  ])
  await expect(repo.call('verify', { id: 'sum' })).rejects.toThrow('missing: src/cart.ts#total')
  rmSync(join(repo.root, 'src/cart.ts'))
  expect(await repo.states()).toEqual(['sum missing'])
  await repo.call('archive', { id: 'sum' })
  expect(await repo.states()).toEqual([])
})

test('a symbol that half-written code hides is changed, not missing', async () => {
  const repo = await tracked(shop())
  repo.write({ 'src/cart.ts': `${REST}export function total(items {{{\n` })
  expect(await repo.states()).toEqual(['sum changed'])
})

test('a bare mention beside a record is repointed with it', async () => {
  const repo = await tracked({ ...shop(), ...citing('sum', ['src/cart.ts', cite('src/cart.ts', 'total')]) })
  repo.git('mv', 'src/cart.ts', 'src/basket.ts')
  await repo.call('driftFix', {})
  expect(repo.read(NOTE)).not.toContain('cart.ts')
})

test('moves are found without git', async () => {
  const repo = await tracked({ ...shop(), 'db/a.sql': 'select 1;\n', ...citing('sql', ['db/a.sql']) })
  for (const path of ['.git', 'src/cart.ts', 'db/a.sql']) rmSync(join(repo.root, path), { recursive: true })
  repo.write({ 'lib/sum.js': TOTAL, 'db/b.sql': 'select 1;\r\n' })
  expect(await repo.states()).toEqual(['sql moved db/b.sql', 'sum moved lib/sum.js'])
  expect((await repo.call('driftDetails', { id: 'sum' })).details).toMatchObject([{ before: null, commit: null }])
})

test('--since leaves out drift that the branch did not cause, even in a file that it edits', async () => {
  const repo = await tracked({ ...shop(), ...citing('limit', [cite('src/cart.ts', 'limit1')]) })
  repo.commit('Add tax', { 'src/cart.ts': REST + TAXED })
  repo.git('switch', '-qc', 'limits')
  repo.commit('Raise a limit', { 'src/cart.ts': REST.replace('1 * 1000', '5') + TAXED })
  expect(await repo.states()).toEqual(['limit changed', 'sum changed'])
  expect(await repo.states({ since: 'main' })).toEqual(['limit changed'])
  await expect(repo.states({ since: '--help' })).rejects.toThrow('git knows no branch')
})
