import { describe, expect, test } from 'vitest'
import { readSource } from '../../src-main/subjects/import/read-source'

describe('decision records', () => {
  const read = (...parts: string[]) => readSource('docs/adr/0002-x.md', parts.join('\n\n'))[0]
  const chosen = (entry) => entry.record.options.map(({ title, chosen }) => (chosen ? `*${title}` : title))

  test.each([
    ['Considered Options', 'Decision Outcome', 'Chosen option: "SQLite", because Postgres needs a server.'],
    ['备选方案', '决策', '选择的方案：“SQLite”，因为 Postgres 需要服务器。'],
    ['Рассмотренные варианты', 'Решение', 'Выбран вариант «SQLite», потому что Postgres нужен сервер.'],
    ['Options', 'Decision', 'We will use SQLite.'],
  ])('%s', (options, decision, outcome) => {
    const entry = read(
      '# ADR-2: Storage',
      `## ${options}`,
      '- Postgres\n- SQLite — one file',
      `## ${decision}`,
      outcome,
    )
    expect(entry?.title).toBe('Storage')
    expect(chosen(entry)).toEqual(['Postgres', '*SQLite'])
  })

  test('an alternative that the decision only turns down is not the chosen one', () => {
    const entry = read(
      '# Mail',
      '## Decision',
      'We will not use Kafka.',
      '## Alternatives considered',
      '### Kafka',
      'Heavy.',
    )
    expect(chosen(entry)).toEqual(['*We will not use Kafka', 'Kafka'])
  })

  test.each([
    ['## Status\n\nSuperseded by [9. Y](0009-y.md)', true, ['docs/adr/0009-y.md']],
    ['* Status: superseded by ADR-0009', true, [9]],
    ['## 状态\n\n已被 ADR-9 取代', true, [9]],
    ['**Статус:** заменено решением 9', true, [9]],
    ['## Status\n\nDeprecated', true, []],
    ['## Status\n\nPartly superseded', false, []],
    ['```\nstatus: rejected\n```', false, []],
  ])('%j', (status, retired, supersededBy) => {
    expect(read('# X', status, '## Decision', 'Do it.')?.record).toMatchObject({ retired, supersededBy })
  })

  test('a page without a decision, and a template, are no records', () => {
    expect(read('# About', '## Context', 'Text.')).toBeUndefined()
    expect(read('# {title}', '## Decision', '{what}')).toBeUndefined()
  })
})
