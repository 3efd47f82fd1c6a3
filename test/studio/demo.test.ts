import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { readContext } from '../../src-main/notes/memory/context'
import { readDecisions } from '../../src-main/notes/memory/decisions'
import { readJournal } from '../../src-main/notes/memory/journal'
import { readQuestions } from '../../src-main/notes/memory/questions'
import { readTask } from '../../src-main/notes/memory/task'

const read = (path) => readFileSync(`seed/demo/${path}`, 'utf8')
const notes = readdirSync('seed/demo/.project-knowledge', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.md') && !path.startsWith('templates'))
  .map((path) => read(`.project-knowledge/${path}`))
  .map((text) => ({ text, ...parse(text.split('---\n')[1]) }))
const ids = notes.map(({ id }) => id)

describe('the demo project', () => {
  test('cites only code that it contains', () => {
    const records = notes.flatMap((note) => note.source_evidence ?? []).filter(({ symbol }) => symbol)
    expect(records).not.toEqual([])
    for (const { path, symbol } of records) expect(read(path)).toMatch(new RegExp(`^export [a-z ]+ ${symbol}\\b`, 'm'))
  })

  test('links only to notes that it contains', () => {
    const targets = notes.flatMap(({ text }) => text.match(/(?<=\[\[)[^\]#]+/g) ?? [])
    expect(ids).toEqual(expect.arrayContaining(targets))
  })

  test('scores each option as the sum of its breakdown', () => {
    for (const option of notes.filter(({ type }) => type === 'option')) {
      expect(Object.values(option.score_breakdown).reduce((sum, score) => sum + score)).toBe(option.base_score)
    }
  })

  test('has a memory folder that reads without problems', () => {
    const journal = readJournal(read('.project-memory/SESSIONS.md'))
    expect(journal).toMatchObject({ entries: { length: 6 }, problems: [] })
    expect(journal.entries.filter(({ id }) => ids.includes(id))).toHaveLength(5)
    const { decisions, problems } = readDecisions(read('.project-memory/DECISIONS.md'))
    expect(problems).toEqual([])
    expect(decisions.at(-1).supersedes).toEqual([decisions[0].id])
    expect(readTask(read('.project-memory/TASK.md'))).toMatchObject({ task: { status: 'in-progress' }, problems: [] })
    expect(readQuestions(read('.project-memory/QUESTIONS.md')).questions).toHaveLength(2)
    expect(readContext(read('.project-memory/CONTEXT.md')).context.name).toBe('Tidewater (sample)')
  })
})
