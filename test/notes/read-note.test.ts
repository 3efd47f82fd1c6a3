import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readNote } from '../../src-main/notes/read-note'

const PATH = '.project-knowledge/practices/a.md'
const read = (lines: string, body = 'Body') => readNote(PATH, `---\nid: a\ntype: practice\n${lines}\n---\n${body}\n`)

describe('unquoted text that is not YAML', () => {
  const titles = [
    'fix: retry on 503',
    'Note:',
    '`client` wrapper',
    '@scope/pkg',
    '%x',
    '*bold* x',
    '*draft*',
    '[WIP] retry',
    '[WIP]',
    '{id} route',
    '{id}',
    '- x',
    '? x',
    '> x',
    '| x',
    '"Fast" path',
    'fix issue #12',
    '#12 fix',
    '&a b',
    '!important rule',
    'no',
    'on',
    '~',
    '1e3',
    '0x10',
    'True',
    '1.10',
    '010',
    '12:30',
    '2026-05-15',
    '缓存：保持简单',
    'a: b #1',
  ]
  test.each(titles)('the title %s reads as written, beside valid and invalid neighbours', (title) => {
    for (const neighbour of ['owner: web', 'owner: @web']) {
      expect(read(`title: ${title}\n${neighbour}`)).toMatchObject({ title, owner: neighbour.slice(7), problems: [] })
    }
  })

  test.each([
    ['title: "a" and "b"', { title: 'a" and "b' }],
    ["title: 'it's'", { title: "it's" }],
    ['owner: "C:\\Users\\me"', { owner: 'C:\\Users\\me' }],
    ['title:foo', { title: 'foo' }],
    ['title:fix: retry', { title: 'fix: retry' }],
    ['source_evidence: [src/[id]/page.tsx]', { source_evidence: ['src/[id]/page.tsx'] }],
    ['keywords: [@vue/x, c#]', { keywords: ['@vue/x', 'c#'] }],
    ['source_evidence:\n  - [id]/page.tsx\n  - @app/x.ts', { source_evidence: ['[id]/page.tsx', '@app/x.ts'] }],
    ['source_evidence:\n  - [object Object]\n  - src/a.ts', { source_evidence: ['object Object', 'src/a.ts'] }],
    ['keywords:\ntitle:', { keywords: [], title: '' }],
    ['keywords: {}\ntitle: {}', { keywords: [], title: '' }],
    ['decision_summary: one\ntwo\n- three\nowner: web', { decision_summary: 'one\ntwo\n- three', owner: 'web' }],
    [
      'source_evidence:\n  - path: a.ts\n    reason: fix: see #4\n  - b.ts # old',
      { source_evidence: [{ path: 'a.ts', reason: 'fix: see #4' }, 'b.ts'] },
    ],
    ['preferred_options:\n\toption-a: -8', { preferred_options: { 'option-a': -8 } }],
    ['preferred_options:\n  option-a:7', { preferred_options: { 'option-a': 7 } }],
  ])('%j', (lines, expected) => {
    expect(read(lines)).toMatchObject({ ...expected, broken: false, problems: [] })
  })
})

describe('valid YAML', () => {
  test.each([
    ['# who\nstatus: archived   # old', { status: 'archived' }],
    ['summary: |\n  one\n  two', { summary: 'one\ntwo' }],
    ['summary: >-\n  one\n  two', { summary: 'one two' }],
    ['summary: one\n  two', { summary: 'one two' }],
    ['title: "a \\"b\\"" # why', { title: 'a "b"' }],
    ['keywords:\n- a\n- "b, c"', { keywords: ['a', 'b, c'] }],
    ['keywords: ["a, b",\n  c]', { keywords: ['a, b', 'c'] }],
    ['keywords:\n  - a\n  -\n  - b', { keywords: ['a', 'b'] }],
    ['score_breakdown: {risk: 3}', { score_breakdown: { risk: 3 } }],
    ['source_evidence:\n  - src/a.ts:42', { source_evidence: ['src/a.ts:42'] }],
    ['keywords: &words [a]\ntech: *words', { keywords: ['a'], tech: ['a'] }],
    ['title: &t Shared\nsummary: *t', { title: 'Shared', summary: 'Shared' }],
    ['superseded_by: ~', { superseded_by: null }],
  ])('%j', (lines, expected) => {
    expect(read(lines)).toMatchObject({ ...expected, problems: [] })
  })

  test('the closing fence needs no line break after it', () => {
    expect(readNote(PATH, '---\nid: a\ntype: rule\n---')).toMatchObject({ type: 'rule', body: '', broken: false })
  })
})

describe('notes as people type them', () => {
  test.each([
    ['Type: Rule\nPriority: Strong', { priority: 'strong' }],
    ['keywords: http, retry', { keywords: ['http', 'retry'] }],
    ['keywords: 缓存，重试', { keywords: ['缓存', '重试'] }],
    ['Last-Verified-At: 2026/3/4', { last_verified_at: '2026-03-04' }],
    [
      'practice: [[api]]\nrules: ["[[one]]", two]\ncontexts: [[c]]',
      { practice: 'api', rules: ['one', 'two'], contexts: ['c'] },
    ],
    ['rules:\n  - [[one]]\n  - [[two|why]]', { rules: ['one', 'two'] }],
    ['rules: [[one]], [[two]]', { rules: ['one', 'two'] }],
    ['base_score: "88"\nrecommended: Yes', { base_score: 88, recommended: true }],
    ['source_evidence: .\\src\\a.ts', { source_evidence: ['src/a.ts'] }],
  ])('%j', (lines, expected) => {
    expect(read(lines)).toMatchObject(expected)
  })

  test.each(['\r\n', '\r'])('%j endings and a blank first line change nothing', (eol) => {
    const text =
      '\n---\nid: a\ntype: option\ntitle: x: y\nsummary: |\n  one\nkeywords:\n  - k\n---\n\n## Why\n\n[[b]]\n'
    expect(readNote(PATH, text.replaceAll('\n', eol))).toEqual(readNote(PATH, text))
    expect(readNote(PATH, text)).toMatchObject({ title: 'x: y', keywords: ['k'], links: [{ target: 'b', line: 14 }] })
  })

  test('a record outlives a bare mention of its path', () => {
    const { source_evidence } = read('source_evidence:\n  - a.ts\n  - path: ./a.ts\n    symbol: f\n    reason: ""')
    expect(source_evidence).toEqual([{ path: 'a.ts', symbol: 'f' }])
  })

  test('the summary falls back to its section, then to the first line of prose', () => {
    expect(read('', '# T\n\nIntro\n\n## Summary\n\none\ntwo\n\n## Why\n\nx').summary).toBe('one two')
    expect(read('', '# T\n- item\nProse').summary).toBe('Prose')
  })
})

describe('what cannot be read is reported with its line', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')
  test.each([
    ['title: [a\n  b: {', 'syntax-error', 5],
    ['owner: web\njust words', 'syntax-error', 5],
    ['title: a\n<<<<<<< HEAD\nowner: x\n=======', 'syntax-error', 5],
    [`deep: ${'['.repeat(40)}${']'.repeat(40)}`, 'limit-exceeded', 4],
    [`deep: ${'['.repeat(5000)}`, 'limit-exceeded', 4],
    [`k0: &a0 x\n${bomb}`, 'limit-exceeded', 9],
  ])('%#: broken, with the body kept', (lines, code, line) => {
    expect(read(lines)).toMatchObject({ broken: true, body: 'Body', problems: [{ code, line }] })
  })

  test.each([
    ['priority: urgent', 'invalid-field', 'use default, strong'],
    ['base_score: high', 'invalid-field', 'must be a number'],
    ['keywords: [a, b', 'invalid-field', 'not closed'],
    ['last_verified_at: 03/04/2026', 'invalid-date', 'ambiguous'],
  ])('%s: the note still loads', (lines, code, words) => {
    expect(read(lines)).toMatchObject({
      broken: false,
      problems: [{ code, line: 4, message: expect.stringContaining(words) }],
    })
  })

  test('two verdicts are both reported, and are no approval', () => {
    const note = read('review_status: rejected\nreview_status: approved')
    expect(note.review_status).toBe('rejected')
    expect(note.problems.map(({ code, line }) => [code, line])).toEqual([
      ['duplicate-key', 4],
      ['duplicate-key', 5],
    ])
  })

  test.each(['js', 'javascript', 'coffee', 'json'])('---%s is never run', (language) => {
    const note = readNote(PATH, `---${language}\n({ title: globalThis.ranFrontMatter = 1 })\n---\n`)
    expect(note.problems[0]?.message).toContain('not supported')
    expect(globalThis).not.toHaveProperty('ranFrontMatter')
  })

  test.each([
    ['# Loose\n\ntext', 'missing-front-matter'],
    ['', 'missing-front-matter'],
    ['---\nid: a\n', 'syntax-error'],
    ['---\n---\n', 'missing-field'],
    ['---\nid: a\ntype: recipe\n---\n', 'invalid-field'],
  ])('%j is one finding', (text, code) => {
    expect(readNote(PATH, text)).toMatchObject({ id: 'a', broken: true, problems: [{ code }] })
  })
})

describe('links', () => {
  test('code holds none', () => {
    const body = 'Write `[[Ghost]]`.\n\n~~~sh\nif [[ -f x ]]; then :; fi\n~~~\n\n    [[indented]]\n\n[[real]]'
    expect(read('', body).links.map(({ target }) => target)).toEqual(['real'])
  })

  test('each form gives its target and heading', () => {
    const { links } = read(
      '',
      '![[a]] [[b#Old|why]] [y](./c%20d.md#top) [z](https://example.com/e.md)\n- x\n    - [[f]]',
    )
    expect(links.map(({ target, heading }) => [target, heading])).toEqual([
      ['a', undefined],
      ['b', 'Old'],
      ['./c d.md', 'top'],
      ['f', undefined],
    ])
  })
})

test('no text makes the reader throw', async () => {
  const piece = fc.constantFrom(
    '---\n',
    '\n',
    '\r\n',
    '  ',
    '\t',
    '- ',
    ': ',
    ':',
    'title',
    'keywords',
    'source_evidence',
    'path',
    '[',
    ']',
    '{',
    '}',
    '"',
    "'",
    '#',
    '&a',
    '*a',
    '!',
    '|',
    '>',
    '? ',
    '`',
    '[[',
    ']]',
    'x',
    ',',
    '...\n',
    '%',
  )
  const text = fc.array(
    fc.oneof({ weight: 9, arbitrary: piece }, { weight: 1, arbitrary: fc.string({ unit: 'binary' }) }),
    { maxLength: 40, size: 'max' },
  )
  await fc.assert(
    fc.property(text, (parts) => {
      const note = readNote(PATH, `---\nid: a\ntype: rule\n${parts.join('')}\n---\n${parts.join('')}`)
      expect(note.problems.every(({ line }) => line >= 1)).toBe(true)
    }),
    { seed: 1, numRuns: 3000 },
  )
})

test.each(['\n', ' ', '[', '[[', '](', '> ', '`', '# ', '- ', '<!--', 'a: b\n', '"', ', '])(
  'a long run of %j is read to its end',
  (unit) => {
    const run = unit.repeat(50_000)
    expect(read('', `\`x\`\n\n${run}end`).body.endsWith('end')).toBe(true)
    expect(read(`keywords: @${run}`).id).toBe('a')
  },
)
