import { expect, test } from 'vitest'
import { pathsIn, readIntent } from '../../src-main/subjects/retrieval/intent'

test('labels come from whole words in any of the three languages', () => {
  expect(readIntent('the latest stable environment address, a reaction', [])).toEqual({
    taskKinds: [],
    technologies: [],
    pathHints: [],
    operationHints: [],
  })
  expect(readIntent('实现HTTP client的单元测试', []).taskKinds).toEqual(['api-client', 'test'])
  expect(readIntent('исправь тесты', ['src/Views/A.tsx'])).toEqual({
    taskKinds: ['frontend-page', 'test'],
    technologies: ['react', 'typescript'],
    pathHints: ['src/views/a.tsx'],
    operationHints: ['debug'],
  })
})

test.for([
  ['see @src/a.ts, @/b/c.vue and @types/node', ['src/a.ts', 'b/c.vue', '@types/node']],
  ['(app/(shop)/[...id]/+page.ts) [app/[id].vue]', ['app/(shop)/[...id]/+page.ts', 'app/[id].vue']],
  ['правь docs/оплата/схема.md.', ['docs/оплата/схема.md']],
  ['看src/a.ts和docs/设计/支付.md的问题,还有lib/b里面', ['src/a.ts', 'docs/设计/支付.md', 'lib/b']],
] as const)('the paths in %j are read whole', ([text, paths]) => {
  expect(pathsIn(text)).toEqual(paths)
})

test('paths lose their punctuation, and addresses are not paths', () => {
  expect(pathsIn('see (src/a.ts), C:\\app\\b.ts. 修改lib/c.js吧 https://example.com/d/e')).toEqual([
    'src/a.ts',
    'C:/app/b.ts',
    'lib/c.js',
  ])
})
