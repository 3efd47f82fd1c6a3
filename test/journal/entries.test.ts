import { describe, expect, test } from 'vitest'
import { decisionId, readDecisions } from '../../src-main/notes/memory/decisions'
import { readJournal } from '../../src-main/notes/memory/journal'

const entry = (heading, done = 'b') =>
  `## ${heading}\n- Request: a\n- Done: ${done}\n- Verified: c\n- Not done / limitations: d\n- Next: e\n`
const ids = (text) => readJournal(text).entries.map(({ id }) => id)
const located = ({ problems }) => problems.map(({ code, line }) => `${line} ${code}`)

describe('the journal', () => {
  test.each([
    entry('2026-03-04 — T'),
    entry('2026/3/4 - T').replaceAll('\n', '\r\n'),
    entry('[4 March 2026]: T').replace(/- (.*):/g, '* **$1:**'),
    entry('**2026-03-04 — T**').replace(/- (.*):/g, '- **$1**:'),
    '## 2026年3月4日——T\n- 请求：a\n- 已完成：b\n- 已验证：c\n- 未完成／限制：d\n- 下一步：e',
    '## Март\n### 4 марта 2026 – T\nЗапрос: a\nСделано: b\nПроверено: c\nНе сделано: d\nДальше: e',
    '## 2026-03-04 T\n### Request\na\n### Done\nb\n### Verified\nc\n### Limitations\nd\n### Next\ne',
  ])('reads %j', (text) => {
    expect(readJournal(text)).toMatchObject({
      entries: [{ date: '2026-03-04', title: 'T', request: 'a', done: 'b', verified: 'c', notDone: 'd', next: 'e' }],
      problems: [],
    })
  })

  test('examples in fences and comments are not entries', () => {
    const example = entry('2026-01-01 — Example')
    const text = `~~~\n${example}~~~\n<!--\n${example}-->\n${entry('2026-03-04 — Real')}`
    expect(readJournal(text).entries).toMatchObject([{ title: 'Real', line: 17 }])
  })

  test('an unclosed fence hides no later entry', () => {
    const journal = readJournal(`${entry('2026-03-04 — A')}\`\`\`\n${entry('2026-03-05 — B')}`)
    expect(journal.entries).toHaveLength(2)
    expect(located(journal)).toEqual(['7 memory-unclosed-block'])
  })

  test('nested bullets stay with their field, and unknown bullets are kept', () => {
    const [read] = readJournal(`${entry('2026-03-04 — A', 'b\n  - Next: x\n  - y')}- Mood: fine`).entries
    expect(read).toMatchObject({ done: 'b\n- Next: x\n- y', next: 'e' })
    expect(read.fields.at(-1)).toMatchObject({ key: null, value: 'Mood: fine' })
  })

  test('an id survives appending, rotation and a change of line endings', () => {
    const [first, second] = [entry('2026-03-04 — Same', 'one'), entry('2026-03-04 — Same', 'two')]
    expect(ids(`${first}\n---\n\n${second}`)).toEqual([...ids(first), ...ids(second.replaceAll('\n', '\r\n'))])
    expect(new Set(ids(first + second + second)).size).toBe(3)
  })

  test('a session comment gives the id, unless it is quoted', () => {
    const tagged = `${entry('2026-03-04 — Session recovered after crash')}<!-- pk:session s-1 -->\n`
    expect(readJournal(tagged + tagged + entry('2026-03-05 — B', '`<!-- pk:session s-2 -->`')).entries).toMatchObject([
      { id: 's-1', next: 'e', recovered: true },
      { id: expect.stringMatching(/^journal-2026-03-04-/), sessionId: 's-1' },
      { sessionId: null, recovered: false },
    ])
  })

  test('an entry with a doubtful date or a missing field is kept and reported', () => {
    const journal = readJournal(`${entry('03/04/2026 — A')}${entry('No date')}## 2026-03-04 — C\n- Done: x`)
    expect(journal.entries.map(({ date }) => date)).toEqual(['', '', '2026-03-04'])
    expect(located(journal)).toEqual(['1 memory-ambiguous-date', '7 memory-missing-date', '13 memory-missing-field'])
  })

  test('both sides of a merge conflict are read', () => {
    const journal = readJournal(`<<<<<<< HEAD\n${entry('2026-03-04 — A')}=======\n${entry('2026-03-04 — B')}>>>>>>> b`)
    expect(journal.entries.map(({ next }) => next)).toEqual(['e', 'e'])
    expect(located(journal)).toEqual(['1 memory-conflict-marker'])
  })

  test('replacing a value by its offsets changes nothing else', () => {
    const text = '## 2026-03-04 — A\r\n- **Done:** old\r\n  more\n\r\n- Next: e\r\n'
    const { valueStart, end } = readJournal(text).entries[0].fields[0]
    expect(`${text.slice(0, valueStart)}new${text.slice(end)}`).toBe(text.replace('old\r\n  more', 'new'))
  })
})

describe('decisions', () => {
  const earlier = '## 2026-03-04 — Use queues\n- Decision: a\n- Consequences: b\n\n- Decision: c\n'
  const id = decisionId('2026-03-04', 'Use queues')
  const superseding = (reference) => readDecisions(`${earlier}## 2026-04-01 — B\n- 决定：d\n- Supersedes: ${reference}`)

  test('repeated fields are all kept', () => {
    expect(readDecisions(earlier).decisions).toMatchObject([{ id, decision: 'a\n\nc', alternatives: null }])
  })

  test.each([id, `[[${id}]]`, '2026-03-04 — Use queues', 'DECISIONS.md — 2026/3/4 «use queues»', '\n  - 2026-03-04'])(
    '%j names the superseded decision',
    (reference) =>
      expect(superseding(reference)).toMatchObject({ decisions: [{}, { supersedes: [id] }], problems: [] }),
  )

  test('a reference to no decision is reported and retires nothing', () => {
    const read = superseding('2026-03-04 — Use cron')
    expect(read.decisions[1].supersedes).toEqual([])
    expect(located(read)).toEqual(['8 memory-unknown-decision'])
  })
})
