import { expect, test } from 'vitest'
import { scopeOf } from '../../src-main/subjects/checks/scope'
import { conditionsMet, readIntent } from '../../src-main/subjects/retrieval/intent'

test.each([
  [['app/(shop)/**'], 'app/(shop)/page.tsx', 'app/shop/page.tsx'],
  [['packages/*/src'], 'packages/a/src/x.ts', 'packages/a/test/x.ts'],
  [['src/API/**'], 'src/api/a.ts', 'src/apis/a.ts'],
  [['./Отчёты/'], 'отчёты/a.ts', 'src/отчёты/a.ts'],
  [['*.ts'], 'src/a/b.ts', 'src/b.tsx'],
  [['*.[jt]s'], 'src/b.js', 'src/b.cs'],
  [['{a,b}.ts'], 'src/b.ts', 'src/c.ts'],
  [['app/[id]'], 'app/[id]/page.tsx', 'app/id/page.tsx'],
  [['app/[[...slug]]/*.tsx'], 'app/[[...slug]]/page.tsx', 'app/slug/page.tsx'],
  [['src', '!src/generated'], 'src/a.ts', 'src/generated/a.ts'],
  [['src', '!src/generated/**'], 'src/a.ts', 'lib/a.ts'],
  [['!test/**'], 'src/a.ts', 'test/a.ts'],
])('%j takes %s and not %s, as path prefixes and as the paths of a check', (patterns, inside, outside) => {
  const conditions = { task_kinds: [], technologies: [], path_prefixes: patterns }
  const applies = (path) => conditionsMet(conditions, readIntent('', [path]), '').length > 0
  expect([inside, outside].map(applies)).toEqual([true, false])
  expect([inside, outside].map(scopeOf({ paths: patterns }))).toEqual([true, false])
})
