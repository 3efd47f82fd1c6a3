import { existsSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readContext } from '../../src-main/notes/memory/context'
import { readDecisions } from '../../src-main/notes/memory/decisions'
import { readInProgress } from '../../src-main/notes/memory/in-progress'
import { readJournal } from '../../src-main/notes/memory/journal'
import { readQuestions } from '../../src-main/notes/memory/questions'
import { readTask } from '../../src-main/notes/memory/task'

const readers = [readJournal, readDecisions, readTask, readQuestions, readContext, readInProgress]
const PIECES =
  '\n|\r\n|\n## 2026-03-04 — |\n## |\n- |\n- Done: |\n- Supersedes: |\nstatus: |```|<!--|-->|**|：| |(|#|-'.split('|')
const documents = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 })), { size: 'medium' })
  .map((pieces) => pieces.join(''))

function spansIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return [...('start' in value ? [value] : []), ...Object.values(value).flatMap(spansIn)]
}

test('any text is read, with offsets and lines that agree', async () => {
  const property = fc.property(documents, (text) => {
    for (const { start, end, line } of spansIn(readers.map((read) => read(text)))) {
      expect(start <= end && end <= text.length).toBe(true)
      expect(text.slice(0, start).split(/\r\n?|\n/)).toHaveLength(line)
    }
    const { entries } = readJournal(text)
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

const RUNS = [' ', '`', '(', '#', '*', '<!--\n', '```js\n', '\n']

test.each(RUNS)('a long run of %j hides neither its entry nor the next', (piece) => {
  const run = piece.repeat(piece.endsWith('\n') ? 5000 : 100_000)
  const text = `## 2026-03-04 — a${run}x\n- Supersedes: ${run}x\n- Done: ${run}x\nstatus: ${run}x\n\n## 2026-03-05 — Next\n`
  const [journal, decisions, ...others] = readers.map((read) => read(text))
  for (const found of [journal.entries, decisions.decisions]) {
    expect(found.map(({ date }) => date)).toEqual(['2026-03-04', '2026-03-05'])
    expect(text.slice(found[1].start, found[1].end).trim()).toBe('## 2026-03-05 — Next')
  }
  const lastLine = text.split('\n').length
  const problems = [journal, decisions, ...others].flatMap((result) => result.problems)
  expect(problems.filter(({ line = 1, message }) => !message || line < 1 || line > lastLine)).toEqual([])
})

const SAMPLE = '../shared/samples/memory-upstream/.project-memory'

test.skipIf(!existsSync(SAMPLE))('a folder written by the original protocol is understood', () => {
  const file = (name) => readFileSync(`${SAMPLE}/${name}`, 'utf8')
  const journal = readJournal(file('SESSIONS.md'))
  expect(journal.entries).toHaveLength(6)
  expect(journal.problems).toMatchObject([{ code: 'memory-missing-field', line: journal.entries[2].line }])
  expect(readDecisions(file('DECISIONS.md'))).toMatchObject({ decisions: { length: 3 }, problems: [] })
  expect(readQuestions(file('QUESTIONS.md'))).toMatchObject({ questions: [], deferred: [] })
  expect(readTask(file('TASK.md')).task).toMatchObject({ status: 'idle', next: null, last: { status: 'done' } })
  expect(readContext(file('CONTEXT.md')).context.sections.filter(({ key }) => key)).toHaveLength(6)
  expect(readInProgress(file('.in-progress.md')).inProgress).toMatchObject({ status: 'open', notes: { length: 1 } })
})
