import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readJournal } from '../../src-main/notes/memory/journal'
import { mergeConflicted, mergeMemoryFile } from '../../src-main/subjects/journal/merge/merge-file'

const entry = (title: string, done = 'x', day = 1) =>
  `## 2026-01-0${day} — ${title}\n\n- Request: r\n- Done: ${done}\n- Next: n`
const journal = (...entries: string[]) => `${['# Journal', ...entries].join('\n\n')}\n`
const merge = (base: string, ours: string, theirs: string, path = 'SESSIONS.md') =>
  mergeMemoryFile(path, { base, ours, theirs })
const [A, B, C] = [entry('A'), entry('B'), entry('C')]

test.each([
  ['an edit and an append', [A], [entry('A', 'y')], [A, B], [entry('A', 'y'), B]],
  ['a removal and an append', [A, B], [B], [A, B, C], [B, C]],
  ['the same entry on both sides', [], [A, B], [A, C], [A, B, C]],
  ['two entries under one heading', [], [A], [entry('A', 'y')], [A, entry('A', 'y')]],
  ['a repeat of an old entry', [A], [A, A], [A, B], [A, A, B]],
  [
    'appends above a footer',
    [A, '## Notes\n\nEnd'],
    [A, B, '## Notes\n\nEnd'],
    [A, C, '## Notes\n\nEnd'],
    [A, B, C, '## Notes\n\nEnd'],
  ],
  ['rules between entries', [A], [A, '---', B], [A, '---', C], [A, '---', B, '---', C]],
])('merges %s', (_, base, ours, theirs, merged) => {
  expect(merge(journal(...base), journal(...ours), journal(...theirs))).toMatchObject({
    text: journal(...merged),
    conflicts: 0,
  })
})

test.each([
  ['two edits of one line', [entry('A', 'ours')], [entry('A', 'theirs')]],
  ['an edit of a removed entry', [], [entry('A', 'theirs')]],
  ['an open fence that would swallow their entry', [A, entry('B', 'x\n```')], [A, entry('C', 'theirs\n```')]],
])('leaves %s between markers', (_, ours, theirs) => {
  const { text, conflicts } = merge(journal(A), journal(...ours), journal(...theirs))
  expect([conflicts, text]).toEqual([1, expect.stringMatching(/^<{7} [^]*^={7}$[^]*theirs[^]*^>{7} /m)])
})

test('a resolved question stays gone, and "no questions" gives way to a new one', () => {
  const list = (...items: string[]) => `# Q\n\n## Open questions\n\n${items.map((item) => `- ${item}\n`).join('')}`
  expect(merge(list('Old?'), list('No open questions'), list('Old?', 'New?'), 'QUESTIONS.md').text).toBe(list('New?'))
})

test('markers that show the base are read, and nested ones are not', () => {
  const conflict = `<<<<<<< a\n${A}\n||||||| b\n=======\n${B}\n>>>>>>> c`
  expect(mergeConflicted('SESSIONS.md', journal(conflict))?.text).toBe(journal(A, B))
  expect(mergeConflicted('SESSIONS.md', journal(`<<<<<<< z\n${conflict}`))).toBeUndefined()
})

test('appends of any entries keep the old bytes and every entry', async () => {
  const entries = (side: string) =>
    fc
      .array(fc.tuple(fc.constantFrom('x', 'y', 'x\n  more'), fc.integer({ min: 1, max: 3 })), { maxLength: 4 })
      .map((all) => all.map(([done, day]) => entry(side, done, day)))
  const gap = fc.constantFrom('\n', '\n\n', '\n\n---\n\n')
  const property = fc.property(
    entries('Old'),
    entries('A'),
    entries('B'),
    gap,
    fc.constantFrom('', '\n'),
    (old, a, b, between, end) => {
      const text = (...all: string[]) => ['# J', ...all].join(between) + end
      const merged = merge(text(...old), text(...old, ...a), text(...old, ...b))
      const read = readJournal(merged.text).entries.map((one) => one.text)
      expect(merged.text.startsWith(text(...old).trimEnd())).toBe(true)
      expect(['Old', 'A', 'B'].map((side) => read.filter((one) => one.includes(`— ${side}\n`)))).toEqual([old, a, b])
    },
  )
  await fc.assert(property, { seed: 4, numRuns: 300 })
})
