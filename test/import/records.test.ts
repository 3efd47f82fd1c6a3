import { describe, expect, test } from 'vitest'
import { readSource } from '../../src-main/subjects/import/read-source'
import { profile, scratchProject } from '../support/projects'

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

  const OPPOSITES =
    '- **Disabled by default, enabled per route** - today\n- **Enable by default, disable per route** - new'
  test.each([
    [OPPOSITES, 'Chosen option: **Enabled by default, disable per route**.', 'Enable by default, disable per route'],
    ['- [Kafka][k]\n- NATS', 'Chosen option: **Kafka**\n\n### Good\n\n- Fast', 'Kafka'],
    ['- Kafka\n- NATS', 'Chosen option: NATS\n\n- Smaller than Kafka', 'NATS'],
    ['- C\n- C++\n- C#', 'We will use C++.', 'C++'],
    ['- Use a cache\n- Do not use a cache', 'Chosen option: "No cache", because it is simple.', 'No cache'],
    ['- Kafka\n- NATS', 'Kafka is too heavy for us.', 'Kafka is too heavy for us'],
    ['- Kafka\n- NATS', 'Kafka is the fastest. We will use NATS.', 'NATS'],
    ['- Kafka\n- NATS', 'Kafka is the fastest.\n\nChosen option: NATS', 'NATS'],
    ['- Kafka\n- NATS', 'Kafka is the fastest. Still, NATS won.', undefined],
    ['- Kafka\n- NATS', '### Kafka\n\nFast.\n\n### NATS\n\nOurs.', undefined],
    ['- Kafka\n- NATS', 'Chosen options: Kafka and NATS.', 'Kafka and NATS'],
    ['- Option 1: Kafka\n- Option 2: NATS', 'Option 1 lost. We chose option 2.', 'NATS'],
    ['- **Option A:** Kafka\n- **Option B:** NATS', 'Chosen option: Option B', 'NATS'],
    ['### Kafka (not chosen)\n\n### NATS (chosen)', 'See above.', 'NATS (chosen)'],
    ['- 方案一：Kafka\n- 方案二：NATS', '采用方案二。', 'NATS'],
    ['- Kafka\n- NATS', 'Отказываемся от Kafka.', 'Отказываемся от Kafka'],
  ])('of %j, %j chooses %j', (options, decision, title) => {
    const entry = read('# X', '## Options', options, '## Decision', decision)
    expect(chosen(entry).filter((one) => one.startsWith('*'))).toEqual(title ? [`*${title}`] : [])
    if (!title) expect(entry.sections).toContainEqual(['Options', options])
  })

  test.each([
    '- A\n- B\n\n### Decision outcome\n\nUse A.\n\n### Positive consequences\n\n- Uniform',
    '- A\n- B\n\n### Folder layout\n\nText.\n\n## Decision\n\nUse A.',
    'We judged by:\n\n- Cost\n\n### A\n\n### B\n\n### Comparison\n\nText.\n\n## Decision\n\nUse A.',
    '- A\n- B\n\nPros:\n\n- Cheap\n\n## Decision\n\nUse A.\n\n## Pros and cons\n\n### Both\n\nText.',
  ])('only options are options in %j', (rest) => {
    expect(chosen(read('# X', '## Considered options', rest))).toEqual(['*A', 'B'])
  })

  test.each([
    ...['Rejected', 'Proposed', 'On hold', 'Not accepted', 'Pondering', 'Final review', 'Отменено', '已被拒绝'].map(
      (status) => `## Status\n\n${status}`,
    ),
    '## Status\n\nReverted by [discussion #12](https://example.com/12).',
    '## Status\n\nAccepted, later withdrawn',
    '## Status\n\n~~Accepted~~ Parked',
    '## Status\n\n- [ ] Accepted\n- [x] Rejected',
    '## Status\n\nPending. Supersedes ADR 1.',
    '## Status: rejected',
    '| | |\n| - | - |\n| **Status** | Rejected |',
    '| Date | Status | By |\n| - | - | - |\n| 2025-01-10 | Rejected | Li |',
    '## Metadata\n\n- Status: draft',
    'Date: 2025-01-10 | Status: rejected',
    '> **Deprecated** as of May.\n\n## Status\n\nAccepted',
    'Status: accepted\nSuperseded by: ADR-9',
  ])('%j is not in force', (status) => {
    expect(read('# X', status, '## Decision', 'Do it.').record).toMatchObject({ retired: true, supersedes: [] })
  })

  test.each([
    'Status: accepted\nSuperseded by: none',
    '## Status\n\n- 2024-01-01 Proposed\n- 2024-02-01 Accepted',
    '## Status\n\nAccepted\n\nAmends [3. Rejected uploads](0003-x.md)',
    '## Status\n\n已被采纳',
    'Deprecated calls slow us down.',
  ])('%j is in force', (status) => {
    expect(read('# X', status, '## Decision', 'Do it.')).toMatchObject({
      summary: 'Do it.',
      record: { retired: false },
    })
  })

  test('front matter gives a status and a successor', () => {
    const { record } = read('---\nstatus: accepted\nsuperseded_by: [ADR-9]\n---', '# X', '## Decision', 'Do it.')
    expect(record).toMatchObject({ retired: true, supersededBy: [9] })
  })

  test('a page without a decision, and a template, are no records', () => {
    expect(read('# About', '## Context', 'Text.')).toBeUndefined()
    expect(read('# {title}', '## Decision', '{what}')).toBeUndefined()
  })
})

const record = (title: string, status: string) =>
  `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\nWe will keep the ${title}.\n`

test.each([
  ['Accepted', 'Accepted. Supersedes ADR 0001.', undefined],
  ['Accepted', 'Accepted. Supersedes the retention section of ADR 0001 only.', 'retention section'],
  ['Accepted', 'Accepted. Supersedes [ADR 1](0001-a.md) for mobile clients.', 'for mobile clients'],
  ['Accepted', 'Принято. Частично заменяет ADR-1.', 'Частично'],
  ['Superseded in part by ADR-2', 'Accepted. Supersedes ADR-1.', 'in part'],
  ['Accepted', 'Proposed. Supersedes ADR-1.', 'We will keep the ledger'],
])('a record that is %j, after one that is %j', async (older, newer, says) => {
  const files = { 'adr/0001-a.md': record('ledger', older), 'adr/0002-b.md': record('archive', newer) }
  const { call } = scratchProject({ ...profile(), ...files })
  await call('import', {})
  const { matchedPractices } = await call('preflight', { task: 'ledger', scanHints: false })
  const found = matchedPractices.find(({ id }) => id === 'practice-ledger')
  expect(found?.summary).toEqual(says && expect.stringContaining(says))
})

test('accepting a newer record retires the one that an earlier import brought', async () => {
  const { call, write } = scratchProject({ ...profile(), 'adr/0001-a.md': record('ledger', 'Accepted') })
  const served = async () => (await call('preflight', { task: 'ledger', scanHints: false })).matchedPractices
  await call('import', {})
  write({ 'adr/0002-b.md': record('archive', 'Accepted. Supersedes ADR 0001.') })
  await call('import', {})
  expect(await served()).toMatchObject([{ id: 'practice-ledger' }])
  await call('accept', { id: 'practice-archive' })
  expect(await served()).toEqual([])
})

test('a record is read, or named with the reason', async () => {
  const skipped = {
    'DECISIONS.md': '# Decisions\n\n- Integers.\n',
    'adr/0001-money.rst': 'Money\n=====\n\nDecision\n--------\n\nIntegers.\n',
    'adr/0002-y.md': '# Y\n\nIn the context of X we decided for Y.\n',
    'adr/0003-badge.md': '# Z\n\n![status](https://example.com/rejected.svg)\n\n## Decision\n\nZ.\n',
    'adr/0004-log.md': '# Log\n\n## Decision\n\nA.\n\n## Decision\n\nB.\n',
    'adr/template.md': record('Title', 'Accepted'),
    'docs/architecture/queue.md': record('queue', 'Accepted'),
    'notes/0005-time.adoc': '= Time\n\n== Decision\n\nUTC.\n',
  }
  const taken = {
    'decision-log/queue.mdx': record('queue', 'Accepted'),
    'docs/adr/0007-cache/README.md': record('cache', 'Accepted'),
    'docs/adr/0008-format.md': record('format', 'Accepted').replace('Decision', 'Proposal'),
    'rfcs/mail.md': record('mail', 'Accepted'),
  }
  const unrelated = { 'adr/README.md': '# Records\n', 'changes/1234-fix.md': 'Fixed.\n', 'rfcs/logo.md': '# Logo\n' }
  const preview = await scratchProject({ ...profile(), ...skipped, ...taken, ...unrelated }).call('importPreview', {})
  expect(preview.skipped.map(({ path }) => path).sort()).toEqual(Object.keys(skipped))
  expect(preview.items.map(({ source }) => source).sort()).toEqual(Object.keys(taken))
})
