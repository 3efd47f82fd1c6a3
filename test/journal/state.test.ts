import { expect, test } from 'vitest'
import { readContext } from '../../src-main/notes/memory/context'
import { readInProgress } from '../../src-main/notes/memory/in-progress'
import { readQuestions } from '../../src-main/notes/memory/questions'
import { readTask } from '../../src-main/notes/memory/task'

test('the open task is kept apart from the last one', () => {
  const text =
    '# 任务\n## 上一个任务\n- 状态：done\n- 下一步：旧\n## 当前状态\n状态：进行中\n\n说明。\n' +
    '## Open work\n* **Next step:** ship\n\nAdvice.\n* Blockers: none\n\nlast-updated: 2026/3/4'
  expect(readTask(text)).toMatchObject({
    task: { status: 'in-progress', next: 'ship', blockers: null, updated: '2026-03-04', last: { next: '旧' } },
    problems: [],
  })
})

test('an unknown task status is reported on its line', () => {
  expect(readTask('# Task\n\nstatus: maybe').problems).toMatchObject([{ code: 'memory-unknown-status', line: 3 }])
})

test('questions are split from their options, and filler is no question', () => {
  const text = '# Q\n## Open questions\n- Which queue? — SQS / a table\n- _\n## Отложено\n- Кэш?\n## Other\n- x'
  expect(readQuestions(text)).toMatchObject({
    questions: [{ question: 'Which queue?', options: ['SQS', 'a table'], line: 3 }],
    deferred: [{ question: 'Кэш?' }],
    placeholders: [{ line: 4 }],
  })
  expect(readQuestions('# Open questions\n- Why?\n## Billing\n- How?\n## Resolved\n- Who?').questions).toHaveLength(2)
  expect(readQuestions('# Open questions\n- Нет открытых вопросов.').questions).toEqual([])
})

test('context sections are known with or without a number, and unknown ones are kept', () => {
  const text = '# C\n## 1. About\n- **Name:** Shop\n## Текущее состояние\n- Goal: x\n### Detail\n## Mine\ntext'
  expect(readContext(text).context).toMatchObject({
    name: 'Shop',
    goal: null,
    sections: [{ key: 'about' }, { key: 'status', body: '- Goal: x\n### Detail' }, { key: null, body: 'text' }],
  })
})

test('a marker takes its status from a whole line and keeps every note', () => {
  const text =
    '# Notes\r\nIf `status: open`, recover.\r\n\r\nstatus: closed\r\nstarted: 2026-03-04\r\nrequest: fix: a\r\n' +
    '## Entries\r\none\r\n- request: two\r\n'
  expect(readInProgress(text).inProgress).toMatchObject({
    status: 'closed',
    started: '2026-03-04',
    request: 'fix: a',
    notes: [{ text: 'one' }, { text: 'request: two', line: 9 }],
  })
})
