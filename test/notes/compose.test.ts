import { expect, test } from 'vitest'
import { composeNode, reviseNode } from '../../src-main/notes/authoring/compose'
import { readNote } from '../../src-main/notes/read-note'

const INCUBATING = '.project-knowledge/incubating/options/o.md'
const STABLE = '.project-knowledge/options/o.md'
const option = composeNode(
  INCUBATING,
  {
    practice: 'p',
    type: 'option',
    id: 'o',
    title: 'T',
    summary: 'Old.',
    source_evidence: [{ path: 'src/[id] a.ts', symbol: 'f' }],
  },
  '## Why\n\n    code\n\nBecause.',
)

test('a new node has its sections in order, and evidence links that reach the project root', () => {
  const note = readNote(INCUBATING, option)
  expect(note.headings.map(({ text }) => text)).toEqual(['Summary', 'Why', 'Evidence', 'Links'])
  expect(note.links.map(({ target }) => target)).toEqual(['p'])
  expect(option).toMatch(/^---\nid: o\ntype: option\n/)
  expect(option).toContain('(../../../src/%5Bid%5D%20a.ts)')
})

test('a revision changes the Summary and Links sections, and no other text', () => {
  const expected = option
    .replaceAll('Old.', 'New.')
    .replace('practice: p', 'practice: q')
    .replace('[[p]]', '[[q]]')
    .replace('../../../', '../../')
  for (const eol of ['\n', '\r\n']) {
    expect(reviseNode(STABLE, option.replaceAll('\n', eol), { summary: 'New.', practice: 'q' })).toBe(
      expected.replaceAll('\n', eol),
    )
  }
})

test('a Links section with words of its own is left alone', () => {
  const own = option.replace('[[p]]', '[[p]] is the one to read first')
  expect(reviseNode(INCUBATING, own, { practice: 'q' })).toBe(own.replace('practice: p', 'practice: q'))
})

test('a link to a file under a label of its own keeps the Links section as it is', () => {
  const own = `${option}  - [the design](../../../docs/design.md)\n`
  expect(reviseNode(INCUBATING, own, { owner: 'a' })).toContain('[the design](../../../docs/design.md)')
})

test.each([
  ['a comment in the front matter', '# Summary\n# Links\n', '## Summary\n\n', 'Old one.', '\n'],
  ['deeper headings', '', '# Summary\n\n', 'Other words.', '\n\n## Why\n\nBecause.\n'],
  ['a sentence that follows it', '', '## Summary\n\n', 'Old one.', ' And mine.\n'],
  ['code and an underlined heading', '', '## Summary\n\n', 'Other.', '\n```\nx\n```\n\nWhy\n---\n\nSo.\n'],
  ['comments', '', '## Summary\n<!-- a -->\n', 'Other.', ' <!-- b -->\n'],
  ['further paragraphs', '', '## Summary\n\n', 'Old\none.', '\n\nMore.\n\n### Details\n\nMany.\n'],
])('a new summary spares %s', (_name, comment, heading, old, rest) => {
  const note = (summary: string, stated: string) =>
    `---\n${comment}id: o\ntype: option\nsummary: ${summary}\n---\n${heading}${stated}${rest}`
  expect(reviseNode(STABLE, note('Old one.', old), { summary: 'New.' })).toBe(note('New.', 'New.'))
})

test('a new summary goes before a list, and an unchanged one leaves the section alone', () => {
  const note = (summary: string, body: string) =>
    `---\nid: o\ntype: option\nsummary: ${summary}\n---\n## Summary\n${body}`
  expect(reviseNode(STABLE, note('Old.', '- a\n'), { summary: 'New.' })).toBe(note('New.', '\nNew.\n\n- a\n'))
  expect(reviseNode(STABLE, note('Old.', 'Mine.'), { summary: 'Old.' })).toBe(note('Old.', 'Mine.'))
})

test('a list that is written twice is not replaced by its second half', () => {
  const twice = '---\nid: o\ntype: option\nsession_refs: [a]\nsession_refs: [b]\n---\n'
  expect(() => reviseNode(STABLE, twice, { session_refs: ['b', 'c'] })).toThrow(/more than once/)
})
