import * as fc from 'fast-check'
import picomatch from 'picomatch/posix'
import { expect, test } from 'vitest'
import { compileGlob } from '../../src-main/base/glob-matcher'
import { coversPath, globFault } from '../../src-main/base/globs'

const joined = (part, separator, maxLength) =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(separator))

test('a glob matches what picomatch matches', async () => {
  const piece = fc.constantFrom(
    'a',
    'b',
    'a*',
    '*b',
    '?',
    '[ab]',
    '[^a]',
    '[!a]',
    '[a-c]',
    '{a,bc}',
    '{a,{b,c*}}',
    '{a..c}',
    '@(a|bc)',
    'a?(b)',
    'c+(a|b)',
    'c*(a|b)',
  )
  // picomatch lets `?` after a group through to its regex, where it means "optional".
  const name = joined(piece, '', 2).filter((text) => !/\*\*|\)\?/.test(text))
  const glob = joined(fc.oneof(name, fc.constantFrom('*', '**')), '/', 3).filter((text) => !text.includes('**/**'))
  const paths = fc.array(joined(joined(fc.constantFrom('a', 'b', 'c'), '', 3), '/', 3), {
    minLength: 30,
    maxLength: 30,
  })
  await fc.assert(
    fc.property(glob, paths, (pattern, some) => {
      const ours = compileGlob(pattern, { classes: true, groups: true }) as (path: string) => boolean
      const theirs = picomatch(pattern, { dot: true })
      expect(some.filter(ours)).toEqual(some.filter((path) => theirs(path)))
    }),
    { seed: 14, numRuns: 1500 },
  )
})

test.each([
  ['src/@(api|web)/**', 'src/web/a.ts', 'src/cli/a.ts'],
  ['src/@(api|web)', 'src/api/a.ts', 'src/apis/a.ts'],
  ['src/(api|web)/**', 'src/web/a.ts', 'src/cli/a.ts'],
  ['*.@(ts|js)', 'src/a.js', 'src/a.css'],
  ['src/!(old)/*.ts', 'src/new/a.ts', 'src/old/a.ts'],
  ['app/(shop)/**', 'app/(shop)/a.ts', 'app/shop/a.ts'],
  ['app/[user-id]/*.[jt]s', 'app/[user-id]/a.ts', 'app/u/a.ts'],
  ['app/[[...slug]]', 'app/[[...slug]]/a.ts', 'app/s/a.ts'],
  ['{src/**,**/lib}/*.ts', 'src/a/b/c.ts', 'app/c.ts'],
  ['src/{**/,}*.ts', 'src/a/b/c.ts', 'app/c.ts'],
  ['src/**/*.ts', 'src/c.ts', 'app/c.ts'],
  ['{src/**,lib}/*.ts', 'src/c.ts', 'app/c.ts'],
])('%s covers %s and not %s', (pattern, covered, other) => {
  expect([covered, other].map((path) => coversPath(pattern, path))).toEqual([true, false])
})

test.each([
  '*a'.repeat(40),
  '{a,a}'.repeat(60),
  '**/a/'.repeat(40),
  '+(a|aa)'.repeat(9),
  '{a,'.repeat(490) + '}'.repeat(490),
])('a glob with countless ways to fail gets its answer: %#', (start) => {
  expect(globFault(`${start}b`)).toBeUndefined()
  for (const path of ['a'.repeat(200), `${'a/'.repeat(100)}a`]) expect(coversPath(`${start}b`, path)).toBe(false)
})

test('a glob beyond the limits covers nothing, and says why', () => {
  expect(globFault('*'.repeat(2001))).toContain('2000 characters')
  expect(globFault('+(+(a))')).toContain('nested')
  expect(coversPath('+(+(a))', 'a')).toBe(false)
})
