import { expect, test } from 'vitest'
import { compare, readStatement } from '../../src-main/subjects/remember/statement'

const verdict = (given: string, known: string) => compare(readStatement(given), readStatement(known))

test.each([
  ['never use console.log!', 'Do not use `console.log`.'],
  ['Never use console.log; use the logger', 'Use the logger, never console.log.'],
  ['Don’t commit generated files', 'Never commit generated files'],
  ['Always write tests first', 'Write the tests first.'],
  ['不要使用 any 类型', '禁止使用 any 类型。'],
  ['Никогда не используй any', 'Не используйте any.'],
])('%s repeats %s', (given, known) => expect(verdict(given, known)).toBe('same'))

test.each([
  ['Always use semicolons', 'Never use semicolons.'],
  ['Use tabs, not spaces', 'Use spaces, not tabs'],
  ['Prefer types over interfaces', 'Prefer interfaces over types'],
  ['Use npm instead of pnpm', 'Use pnpm instead of npm'],
  ['Use --no-verify', 'Never use --no-verify'],
  ['Use console.log', 'Use the logger, never console.log.'],
  ["Don't avoid mocks", 'Avoid mocks'],
  ['必须使用分号', '不要使用分号'],
  ['用 pnpm，不要用 npm', '用 npm，不要用 pnpm'],
  ['Всегда используй точку с запятой', 'Никогда не используй точку с запятой'],
])('%s contradicts %s', (given, known) => {
  expect([verdict(given, known), verdict(known, given)]).toEqual(['opposite', 'opposite'])
})

test.each([
  ['Run the linter before the tests', 'Run the linter after the tests'],
  ['Keep coverage > 80%', 'Keep coverage < 80%'],
  ['Use ===', 'Use =='],
  ['Enable strict mode', 'Disable strict mode'],
  ['Use let', 'Never use var, let'],
  ['Never use mocks', 'In integration tests, never use mocks'],
  ['Never use any', 'Never use any, unless a library forces it'],
  ["Don't always retry", 'Never retry'],
  ['Use C++', 'Use C#'],
  ['Пиши с комментариями', 'Пиши без комментариев'],
])('%s does not repeat %s', (given, known) => expect(verdict(given, known)).not.toBe('same'))
