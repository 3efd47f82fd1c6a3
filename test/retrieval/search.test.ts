import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEMO, note, scratchProject } from '../support/projects'

const TEXTS = {
  path: 'Requests leave through src/api.ts only.',
  quote: "We don't cache prices.",
  language: 'The decoder is C++ and stays so.',
  unclosed: 'The state "open is a typo.',
  operator: 'Either retry OR give up.',
  arrow: 'Prefer x => y.',
  chinese: '所有请求必须经过共享客户端',
  russian: 'Мы отложили миграцию базы',
  inflected: 'Журнал ошибок и ссылки на окна',
  kin: 'Ошибочный ответ',
  identifier: 'Call createScheduler once.',
  english: 'Every migration is additive. Plan C is a test.',
}
const vault = () =>
  scratchProject(Object.assign({}, ...Object.entries(TEXTS).map(([id, text]) => note('practice', id, {}, text))))

test.each([
  ['src/api.ts', 'path'],
  ["don't", 'quote'],
  ['C++', 'language'],
  ['"open', 'unclosed'],
  ['retry OR', 'operator'],
  ['=>', 'arrow'],
  ['请求', 'chinese'],
  ['如何发送请求', 'chinese'],
  ['миграция', 'russian'],
  ['ошибка', 'inflected'],
  ['ошибка ', 'inflected'],
  ['ссылок ', 'inflected'],
  ['окон', 'inflected'],
  ['scheduler', 'identifier'],
  ['scheduler unheardof', 'identifier'],
  ['sched', 'identifier'],
  ['migratio', 'english'],
] as const)('%s finds its note and shows the original text', async (query, id) => {
  const { results } = await vault().call('search', { query })
  expect(results[0]).toMatchObject({ id, snippet: TEXTS[id] })
})

test.each(['', '  ', 'sched ', 'tester'])('"%s" finds nothing', async (query) => {
  expect((await vault().call('search', { query })).results).toEqual([])
})

test('cuts the snippet where most words of the query meet', async () => {
  const filler = 'Nothing to see in this sentence. '.repeat(20)
  const body = `A queue. ${filler}Drain the Queue before a deploy. ${filler}`
  const { results } = await scratchProject(note('rule', 'long', {}, body)).call('search', { query: 'queues deploy' })
  expect(results[0]?.snippet).toMatch(/^….*Drain the Queue before a deploy\..*…$/)
  expect(results[0]?.snippet.length).toBeLessThanOrEqual(162)
})

test('finds sessions, journal entries and decisions too', async () => {
  const { results } = await scratchProject({}, DEMO).call('search', { query: 'refund outbox', limit: 100 })
  expect(results.map(({ type }) => type)).toEqual(expect.arrayContaining(['session', 'journal', 'decision', 'option']))
})

test('no text makes search or preflight fail', async () => {
  const { call } = vault()
  const syntax = fc.constantFrom(
    '"',
    '*',
    ' AND ',
    'NEAR(',
    '{title}:',
    '-',
    '^',
    '\0',
    '\ud800',
    '请',
    'я',
    '../',
    '℀',
  )
  const text = fc.array(fc.oneof(syntax, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''))
  await fc.assert(
    fc.asyncProperty(text, async (query) => {
      expect((await call('search', { query })).query).toBe(query)
      expect((await call('preflight', { task: query, files: [query] })).taskText).toBe(query)
    }),
    { seed: 1, numRuns: 150 },
  )
})
