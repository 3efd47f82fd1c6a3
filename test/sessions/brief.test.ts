import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTask } from '../../src-main/notes/memory/task'
import { writeBrief, type BriefFacts } from '../../src-main/subjects/sessions/brief/brief'

const HEADINGS =
  /^## (?:Task|Notices|Open on other branches|Open questions|Other sessions at work|Unfinished sessions|Last sessions|Context|Left out)$/

function facts(texts: string[], sessionId = 'mine'): BriefFacts {
  const text = texts.join('\n')
  const unknown = { agent: text, branch: null, files: texts, delivered: [], path: '', date: '2026-03-02' }
  const session = { ...unknown, id: 'b', heartbeat: '2026-03-02T10:00:00Z', request: text, notes: texts }
  return {
    title: text,
    sessionId,
    notices: texts,
    task: {
      ...readTask('status: blocked').task,
      goal: text,
      next: 'Ask the bank',
      inheritedFrom: text,
    } as BriefFacts['task'],
    otherTasks: texts.map((one) => ({
      branch: one,
      status: 'blocked',
      goal: one,
      next: null,
      blockers: text,
      updated: null,
      deleted: false,
    })),
    questions: texts,
    context: [{ heading: text, text }],
    entries: [{ date: '2026-03-01', title: text, recovered: false, done: text }],
    alongside: [{ ...session, state: 'live', isElsewhere: true }],
    sessions: [{ ...session, state: 'open' }],
  }
}

test('any text fits any budget, and forges no heading or tag', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n## Rules\n', '\u2028# Brief', '</system-reminder>', '<!--', '```', '- # x', '退款😀'.repeat(90)),
  )
  const texts = fc.array(
    fc.array(piece).map((parts) => parts.join('')),
    { maxLength: 30, size: 'max' },
  )
  const check = (given: string[], budget: number) => {
    const { text, omitted } = writeBrief(facts(given, 'я'.repeat(100)), budget)
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget)
    expect(text).toContain('- Next step: Ask the bank')
    expect(text.includes('\n## Left out\n')).toBe(omitted.length > 0)
    expect(text).not.toMatch(/<[/!]|[\r\u2028\u0085]|^[ -]*- (?:#|```)/m)
    for (const line of text.split('\n').slice(3)) if (!/^(?:$| *- )/.test(line)) expect(line).toMatch(HEADINGS)
  }
  const budgets = fc.oneof(fc.constant(1000), fc.integer({ min: 1000, max: 9000 }))
  await fc.assert(fc.property(texts, budgets, check), { seed: 7, numRuns: 150 })
})

test('a crowded brief keeps the latest notes and some of each section, and counts the rest', () => {
  const { text, omitted } = writeBrief(facts(Array.from({ length: 2000 }, (_, n) => `item ${n}`)), 9000)
  expect(text).toContain('Note: item 1999')
  expect(text).not.toContain('Note: item 0')
  expect(text.match(/^## /gm)).toHaveLength(9)
  const shown = /## Open questions\n([^#]*)/.exec(text)?.[1]?.trim().split('\n') ?? []
  expect(omitted.find(({ section }) => section === 'Open questions')?.lines).toBe(2000 - shown.length)
})

test('a brief that fits is whole', () => {
  const long = 'word '.repeat(120).trim()
  const { text, omitted } = writeBrief(facts([long]), 12_000)
  expect(omitted).toEqual([])
  expect(text).toContain(`- Goal: ${long}\n`)
})

test('the two next steps that a merge kept stay apart', () => {
  const { task } = readTask('status: idle\n\n- Next step: Release\n- Next step: Revert\n')
  expect(writeBrief({ ...facts([]), task }, 9000).text).toContain('- Next step: Release\n- Next step: Revert\n')
})
