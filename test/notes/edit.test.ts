import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { restoreLineEndings } from '../../src-main/base/text/line-endings'
import { setFields, writtenFields } from '../../src-main/notes/front-matter/edit'
import { writeNote, type Fields } from '../../src-main/notes/front-matter/serialize'
import { readNote } from '../../src-main/notes/read-note'

const fenced = (lines: string) => `---\n${lines}\n---\nBody\n`
const strictly = (text: string) => parse(text.slice(4, text.indexOf('\n---\n') + 1))
const read = (text: string) => readNote('.project-knowledge/rules/a.md', text)

test.each<[string, Fields, string]>([
  [
    '# owner: web\nstatus: active   # keep\nk: [a,  b]',
    { status: 'archived' },
    '# owner: web\nstatus: archived   # keep\nk: [a,  b]',
  ],
  ["title: 'Old'", { title: 'New' }, "title: 'New'"],
  ['title: fix: a #1\nowner: @web', { title: 'b' }, 'title: b\nowner: @web'],
  ['owner:   # who', { owner: 'web' }, 'owner: web   # who'],
  ['Status: active', { status: 'archived' }, 'Status: archived'],
  ['a: 1', { b: ['x', 'z'] }, 'a: 1\nb:\n  - x\n  - z'],
  ['a: 1\nb:\n  - x\n# c\nd: 2', { b: undefined }, 'a: 1\n# c\nd: 2'],
  ['summary: |\n  one\n  two\n\nz: 1', { summary: 'x' }, 'summary: x\n\nz: 1'],
  ['k:\n- a # first\n- b\nz: 1', { k: ['a', 'b', 'c'] }, 'k:\n- a # first\n- b\n- c\nz: 1'],
  ['k:\n- a\n- b # kept\n- c', { k: ['b', 'd'] }, 'k:\n- b # kept\n- d'],
  ['k: [ a,  "b" ] # c', { k: ['a', 'x'] }, 'k: [ a,  "x" ] # c'],
  ['k: []', { k: ['a'] }, 'k: [a]'],
  ['k:\n  - a', { k: [] }, 'k: []'],
  ['k:\n  - ""\n  -\n  - a', { k: ['', null, 'b'] }, 'k:\n  - ""\n  -\n  - b'],
  [
    'e:\n  - a.ts\n  - path: b.ts # here\n    reason: x: y',
    { e: ['a.ts', { path: 'c.ts', reason: 'x: y', symbol: 'f' }] },
    'e:\n  - a.ts\n  - path: c.ts # here\n    reason: x: y\n    symbol: f',
  ],
  ['s:\n    risk: 1 # low\n    cost: 2', { s: { risk: 3, cost: 2 } }, 's:\n    risk: 3 # low\n    cost: 2'],
  ['r: rejected\na: 1\nr: approved', { r: 'pending' }, 'a: 1\nr: pending'],
  ['a: 1', { e: ['src/a.ts:42'] }, 'a: 1\ne: ["src/a.ts:42"]'],
])('only the bytes of the change differ: %j', (before, fields, after) => {
  for (const eol of ['\n', '\r\n']) {
    expect(setFields(fenced(before).replaceAll('\n', eol), fields)).toBe(fenced(after).replaceAll('\n', eol))
  }
})

test('an edit to broken front matter is refused with file and line', () => {
  expect(() => setFields('---\ntitle: [a\n  b: {\n---\nBody\n', { status: 'active' }, 'a.md')).toThrow(
    expect.objectContaining({ code: 'syntax', place: { file: 'a.md', line: 3 } }),
  )
})

test('an edit that would change another field through an alias is refused', () => {
  expect(() => setFields(fenced('a: &x one\nb: *x'), { a: 'two' })).toThrow('disturbing other fields')
})

test('a file without front matter gets one block, and an empty block is filled', () => {
  expect(setFields('Text\n', { id: 'a', type: 'rule' })).toBe('---\nid: a\ntype: rule\n---\n\nText\n')
  expect(setFields('---\n---\nText\n', { id: 'a' })).toBe('---\nid: a\n---\nText\n')
})

const awkward = fc.constantFrom(
  'Cache: keep it small',
  'Fix #12 first',
  '*draft*',
  'null',
  '"a" and "b"',
  'a\nb',
  '---',
  '1.10',
  '{}',
  '~',
)
const signs = fc.string({ unit: fc.constantFrom(...':#-[]{},"\'\\&*!|>%@` \n\ta1缓я') })
const text = fc.oneof(awkward, signs, fc.string({ unit: 'binary' })).filter((value) => value.trim() !== '')

test('any title written reads back equal, here and in a strict parser', async () => {
  await fc.assert(
    fc.property(text, (title) => {
      const created = writeNote({ id: 'a', type: 'rule', title }, 'Body')
      const edited = setFields(fenced('id: a\ntype: rule\ntitle: "Old"\nowner: web'), { title })
      const besideLooseText = setFields(fenced('id: a\ntype: rule\nsummary: x: y'), { title })
      for (const note of [created, edited, besideLooseText]) expect(read(note)).toMatchObject({ title, problems: [] })
      for (const note of [created, edited]) expect(strictly(note).title).toBe(title)
    }),
    { seed: 2, numRuns: 1000 },
  )
})

test('any value can replace any other, and no byte outside its field changes', async () => {
  const record = fc.record(
    { path: text, reason: text, 'x y': fc.array(text, { maxLength: 2 }) },
    { requiredKeys: [], noNullPrototype: true },
  )
  const value = fc.oneof(text, fc.array(fc.oneof(text, record), { maxLength: 4 }), record)
  const head = '---\n# note\nid:   a  # id\n'
  const tail = "last: 'kept'\n---\nBody\r\n"
  await fc.assert(
    fc.property(value, value, (first, second) => {
      const start = setFields(`${head}field: x\n${tail}`, { field: first })
      const edited = setFields(start, { field: second })
      expect(edited.startsWith(head) && edited.endsWith(tail)).toBe(true)
      expect(writtenFields(edited).field).toEqual(second)
      expect(strictly(edited).field).toEqual(second)
    }),
    { seed: 3, numRuns: 1000 },
  )
})

test('typing one character into a file with any line endings adds one character', async () => {
  const lines = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c d'), fc.constantFrom('\n', '\r\n', '\r')), {
    minLength: 1,
  })
  await fc.assert(
    fc.property(lines, fc.nat(), (pairs, pick) => {
      const typedAt = pick % pairs.length
      const join = (ending?: string, typed = '') =>
        pairs.map(([line, own], n) => line + (n === typedAt ? typed : '') + (ending ?? own)).join('')
      expect(restoreLineEndings(join(), join('\n', '!'))).toBe(join(undefined, '!'))
    }),
    { seed: 4, numRuns: 500 },
  )
})

test.each([
  ['keywords: [\n  alpha, # why\n  "b, c",\n]', { keywords: ['alpha', 'b, c'] }],
  ['keywords: [\nalpha,\nbeta\n] # end', { keywords: ['alpha', 'beta'] }],
  ['keywords: [alpha,\nbeta]', { keywords: ['alpha', 'beta'] }],
  ['scores: {\n  fit: 1,\n  cost: 2\n}', { scores: { fit: '1', cost: '2' } }],
  ['when:\n  paths: [\n    a.ts\n  ]\n  kind: web', { when: { paths: ['a.ts'], kind: 'web' } }],
  ['source_evidence: [\n  {\n    "path": "a.ts"\n  }\n]', { source_evidence: [{ path: 'a.ts' }] }],
])('brackets may close under their key: %j', (lines, fields) => {
  for (const eol of ['\n', '\r\n']) {
    const text = fenced(`${lines}\nowner: web`).replaceAll('\n', eol)
    expect(writtenFields(text)).toEqual({ ...fields, owner: 'web' })
    expect(setFields(text, { owner: 'api' })).toBe(text.replace('owner: web', 'owner: api'))
    const [key = ''] = Object.keys(fields)
    expect(writtenFields(setFields(text, { [key]: ['new'] }))).toEqual({ [key]: ['new'], owner: 'web' })
  }
})

test('a list that is never closed is an error', () => {
  expect(() => setFields(fenced('keywords: [\n  alpha,\nowner: [web]'), { owner: 'api' })).toThrow('cannot be read')
})
