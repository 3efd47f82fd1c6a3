import { expect, test } from 'vitest'
import { cluesOf } from '../../src-main/subjects/checks/clues'
import { projectWith, rule } from './support'

test.each([
  ['console.log($$$A)', 'console\n  // why\n  .log(1)'],
  ['console.log($$$A)', 'console . log(1)'],
  ['$A as any', 'const a = (b)as\n  any'],
  ['new Date()', 'new\tDate ( )'],
  ['$A == $B', 'if (a==b) {}'],
  ['$A != $B', 'if (a!=b) {}'],
  ['$A ?? $B', 'a??b'],
])('%s is found in %j', async (pattern, code) => {
  expect(await projectWith(rule([{ pattern }]), { 'a.ts': code }).places()).toEqual(['a.ts:1'])
})

test.each([
  ['console.log($$$A)', 'console.error(log)'],
  ['$A as any', 'let a: any = b as Company'],
  ['$A == $B', 'a === b || a !== c'],
  ['eval($A)', 'evaluate(retrieval)'],
])('%s needs no parse of %j', (pattern, code) => {
  expect(cluesOf(pattern).every((clue) => clue.test(code))).toBe(false)
})

test('a glob that is refused is a finding at its key', async () => {
  const { lint } = projectWith(rule([{ regex: 'x', except: ['+(+(a))'] }]), { 'a.ts': '' })
  expect(await lint()).toMatchObject([{ code: 'check-invalid', message: expect.stringContaining('nested') }])
})

test('patterns that share a file each get their own matches', async () => {
  const patterns = ['log($A)', 'log($$$A)', 'parse($A)']
  const checks = patterns.map((pattern) => ({ pattern, message: pattern }))
  const { call } = projectWith(rule(checks), { 'a.ts': 'log(1, parse)\nlog(parse(2))\n' })
  const found = (await call('check')).violations.map(({ line, message }) => `${line} ${message}`)
  expect(found).toEqual(['1 log($$$A)', '2 log($A)', '2 log($$$A)', '2 parse($A)'])
})
