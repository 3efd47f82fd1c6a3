import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { reviewText } from '../../src-main/subjects/review/text'
import { note, profile, runPk, scratchProject, VAULT } from '../support/projects'

const task = 'retry failed payments'
const RETRY = 'export function retry(times: number) {\n  return times > 3\n}\n'
const CART = 'export class Cart {\n  total() {\n    return 1\n  }\n}\n'
const RULE = `${VAULT}/rules/rule-cart.md`
const citing = (path: string, symbol: string) => ({ source_evidence: [{ path, symbol, reason: 'Shows it' }] })

async function tracked(more = {}) {
  const shop = scratchProject({
    'src/retry.ts': RETRY,
    'src/cart.ts': CART,
    ...profile(),
    ...note('practice', 'practice-retry', { title: task, rules: ['rule-cart'], ...citing('src/retry.ts', 'retry') }),
    ...note('rule', 'rule-cart', citing('src/cart.ts', 'Cart.total')),
    ...more,
  })
  shop.git('init')
  await shop.call('verifyAll')
  shop.git('add', '-A')
  shop.git('commit', '-m', 'Start')
  return shop
}

const idsWhere = <T extends { id: string }>(all: T[], test: (each: T) => unknown) =>
  all.filter(test).map(({ id }) => id)
const isLabelled = ({ labels }: { labels: string[] }) => labels.includes('drifted')

test('wherever a note is given out, it is labelled while its code differs, and only then', async () => {
  const { call, write } = await tracked()
  const labelled = async () => {
    const { matchedPractices, matchedRules } = await call('preflight', { task })
    return [
      idsWhere([...matchedPractices, ...matchedRules], ({ drifted }) => drifted),
      idsWhere((await call('bundle', { task })).included, isLabelled),
      idsWhere((await call('why', { path: 'src' })).nodes, isLabelled),
      idsWhere((await call('drawing')).nodes, ({ drifted }) => drifted),
      idsWhere((await call('localDrawing', { id: 'rule-cart', depth: 1 })).nodes, ({ drifted }) => drifted),
      (await call('review')).items.map(({ ids: [id] }) => id),
    ]
  }

  write({ 'src/cart.ts': `// Money.\n${CART.replace('1', '1;')}` })
  expect((await labelled()).flat()).toEqual([])

  write({ 'src/cart.ts': CART.replace('1', '2') })
  expect(await labelled()).toEqual(Array(6).fill(['rule-cart']))
  expect((await call('overview')).counts.drifted).toBe(1)
  expect((await call('show', { id: 'rule-cart' })).drifted).toEqual(['src/cart.ts#Cart.total'])
  expect((await call('bundle', { task })).text).toMatch(/### \[drifted\] .*rule-cart[^#]*> Changed since.*#Cart\.total/)

  const [item] = (await call('review')).items
  await call('decide', { decisions: item!.actions.slice(0, 1) })
  expect((await labelled()).flat()).toEqual([])
})

test('lint names each state at the line of the citation, for saved and unsaved text', async () => {
  const { call, write, read, root, git } = await tracked()
  const line =
    read(RULE)
      .split('\n')
      .findIndex((text) => text.includes('path: src/cart.ts')) + 1
  const isOurs = ({ code }: { code: string }) => /^drift-|evidence-path$/.test(code)
  const found = async () => {
    const issues = (await call('lint')).issues.filter(isOurs)
    expect((await call('checkNote', { path: RULE, text: read(RULE) })).issues.filter(isOurs)).toEqual(issues)
    return issues.map((issue) => [issue.code, issue.file, issue.line])
  }

  expect(await found()).toEqual([])
  write({ 'src/cart.ts': CART.replace('1', '2') })
  expect(await found()).toEqual([['drift-changed', RULE, line]])
  write({ 'src/cart.ts': 'export class Cart {}\n' })
  expect(await found()).toEqual([['drift-missing', RULE, line]])
  rmSync(join(root, 'src/cart.ts'))
  expect(await found()).toEqual([['node-missing-evidence-path', RULE, line]])
  git('checkout', 'src/cart.ts')
  git('mv', 'src/cart.ts', 'src/basket.ts')
  expect(await found()).toContainEqual(['drift-moved', RULE, line])
  expect(reviewText(await call('review'))).toMatch(/moved to src\/basket\.ts[^]*pk drift --fix/)
})

test("a branch's review has the drift that it caused, and approving it verifies nothing", async () => {
  const { call, write, git } = await tracked()
  write({ 'src/retry.ts': RETRY.replace('3', '4') })
  git('commit', '-am', 'Try more often')
  git('checkout', '-b', 'cart')
  write({ 'src/cart.ts': CART.replace('1', '2') })

  await call('approve', { since: 'main' })
  expect((await call('review', { since: 'main' })).items).toMatchObject([{ kind: 'drift', ids: ['rule-cart'] }])
})

test('preflight loads the parser only once a cited file has changed', async () => {
  const { root, write } = await tracked()
  write({
    'spy.cjs': `const { dlopen } = process
      process.dlopen = (module, file, ...rest) => {
        require('fs').appendFileSync('loaded.txt', file)
        return dlopen(module, file, ...rest)
      }`,
  })
  const preflight = () => runPk(['preflight', task], { cwd: root, env: { NODE_OPTIONS: '--require ./spy.cjs' } }).stdout
  const loaded = () => readFileSync(join(root, 'loaded.txt'), 'utf8')

  expect(preflight()).not.toContain('drifted')
  expect(loaded()).not.toContain('ast-grep')
  write({ 'src/retry.ts': RETRY.replace('3', '4') })
  expect(preflight()).toContain(`practice-retry  ${task} (drifted)`)
  expect(loaded()).toContain('ast-grep')
})

describe('a bundle with code', () => {
  test('has the current source of each cited symbol once, masked', async () => {
    const { call, write } = await tracked(
      note('rule', 'rule-again', {
        applies_to: ['practice-retry'],
        source_evidence: ['src/retry.ts#retry', 'src/cart.ts'],
      }),
    )
    const secret = ['k3Zq', '81xv', 'Lm0p'].join('')
    write({ 'src/retry.ts': `const other = 1\n${RETRY.replace('times > 3', `{ password: "${secret}" }`)}` })
    const { text } = await call('bundle', { task, withCode: true })

    expect(text).toContain('Code: src/cart.ts#Cart.total, line 2\n\n> ```\n>   total() {\n>     return 1\n>   }\n> ```')
    expect(text.match(/function retry/g)).toHaveLength(1)
    expect(text).toContain('[secret]')
    expect(text).not.toMatch(new RegExp(`${secret}|const other|class Cart`))
    expect((await call('bundle', { task })).text).not.toContain('total() {')
  })

  test('leaves out a symbol that does not fit, and keeps the notes and the other symbols', async () => {
    const { call } = await tracked({ 'src/retry.ts': RETRY.replace('\n', `\n${'  wait(1)\n'.repeat(300)}`) })
    const { text, tokens, included } = await call('bundle', { task, withCode: true, budget: 400 })
    expect(included.map(({ form }) => form)).toEqual(['full', 'full'])
    expect(text).toContain('total() {')
    expect(text).not.toContain('wait(1)')
    expect(tokens).toBeLessThanOrEqual(400)
  })
})

test('cited code opens at the declaration that the parser finds, and its symbols are offered', async () => {
  const { call } = await tracked({
    'src/two.py': 'class A:\n  def run(self): pass\nclass B:\n  x = "def go"\n  def go(self): pass\n',
  })
  expect(await call('readSource', { path: 'src/two.py', symbol: 'B.go' })).toMatchObject({ line: 5 })
  expect(await call('readSource', { path: 'src/two.py#B.go' })).toMatchObject({ line: 5 })
  expect((await call('sourceSymbols', { path: 'src/two.py' })).symbols).toEqual(['A', 'B', 'A.run', 'B.x', 'B.go'])
  expect((await call('sourceSymbols', { path: '../two.py' })).symbols).toEqual([])
})

test('pk drift checks instruction files without a vault, and fails for them only when strict', async () => {
  const { pk, git, commit, call } = scratchProject({
    'src/cart.ts': CART,
    'AGENTS.md': 'Read `src/cart.ts`\nand `src/tax.ts`.',
  })
  commit()
  git('mv', 'src/cart.ts', 'src/basket.ts')

  expect(pk('drift')).toMatchObject({
    status: 0,
    stdout: [
      'AGENTS.md:1  src/cart.ts moved to src/basket.ts.',
      'AGENTS.md:2  src/tax.ts is not in the project.',
      '2 stale paths in 1 instruction file.\n',
    ].join('\n'),
  })
  expect(pk('drift', '--strict', '--format', 'github')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('::warning file=AGENTS.md,line=1'),
  })
  expect((await call('drift', { since: 'HEAD' })).instructions.stale).toMatchObject([{ path: 'src/cart.ts' }])
})
