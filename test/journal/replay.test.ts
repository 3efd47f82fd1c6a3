import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readQuestions } from '../../src-main/notes/memory/questions'
import { appendBlock } from '../../src-main/subjects/journal/write/blocks'
import { GrowingLog } from '../../src-main/subjects/journal/write/growing-log'
import { replay } from '../../src-main/subjects/journal/write/replay'
import { changeState, stampFor, STATE_FILES } from '../../src-main/subjects/journal/write/state'

test('a log that grows ends as if each block were appended to the whole text', async () => {
  const start = fc.constantFrom('', '# Log', '# Log\r\n', '# Log\n\n```js\ncode', '# Log\n\n~~~\n\n## Later\n')
  const block = fc.constantFrom('## A\n\n- Done: a', '## B\n\n```\nb\n```', '## C\n\n```\nopen', '## D\n\n~~~\n- d')
  await fc.assert(
    fc.property(start, fc.array(block, { minLength: 1, maxLength: 6 }), (text, blocks) => {
      const log = new GrowingLog(text)
      for (const one of blocks) log.append(one)
      expect(log.text).toBe(blocks.reduce((all, one) => appendBlock(all, one), text))
    }),
    { seed: 14, numRuns: 300 },
  )
})

test('a log holds a block whatever its line breaks, and not the start of a longer one', () => {
  const log = new GrowingLog('## A\r\n- Done: Retry\r\n  twice\r\n', ['## Old\n\n- Done: it'])
  const blocks = ['## A\n\n- Done: Retry twice', '## A\n\n- Done: Retry', '## Old\n- Done: it']
  expect(blocks.map((block) => log.holds(block))).toEqual([true, false, true])
})

test('many steps at once leave the state that they leave one by one', async () => {
  const word = fc.constantFrom('one', 'two', 'three')
  const words = fc.array(word, { maxLength: 2 })
  const some = (fields) => fc.record(fields, { requiredKeys: [] })
  const changes = some({
    task: some({ goal: word, next: word }).filter((task) => Object.keys(task).length > 0),
    context: some({ goal: word, stack: word }),
    questions: some({ add: words, defer: words, resolve: words }),
  })
  const files = {
    task: '# Task\n\nstatus: idle\nupdated: 2025-01-01\n',
    questions: '# Questions\n\n## Open\n\n- one\n',
    context: '# Context\n',
  }
  const listed = (text) =>
    [readQuestions(text).questions, readQuestions(text).deferred].map((list) => list.map((one) => one.text))
  await fc.assert(
    fc.property(fc.array(changes, { maxLength: 9 }), (all) => {
      const steps = all.map((one, n) => ({
        path: `m/pending/2026-01-0${n + 1}.md`,
        changes: one,
        language: 'en' as const,
      }))
      for (const name of STATE_FILES) {
        let text = files[name]
        for (const step of steps)
          text = changeState(name, text, step.changes, { date: stampFor(step.path, text), language: 'en' })!
        const shown = name === 'questions' ? listed : String
        expect(shown(replay(name, files[name], steps).text)).toEqual(shown(text))
      }
    }),
    { seed: 14, numRuns: 150 },
  )
})
