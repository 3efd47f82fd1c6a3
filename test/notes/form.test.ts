import { expect, test } from 'vitest'
import { applyFormEdit, readForm, type FormEdit } from '../../src-main/notes/form'

const around = (lines: string) => `---\n# owner: web\nid: a   # keep\n${lines}\nextra: 1.10\n---\nBody\n`
const RECORD = 'source_evidence:\n- a.ts\n- path: b.ts   # here\n  line: 012'

test.each<[string, FormEdit, string]>([
  ['status: active   # keep', { action: 'set', field: 'status', value: 'archived' }, 'status: archived   # keep'],
  [
    "title: 'No console'   # short",
    { action: 'set', field: 'title', value: "Don't print" },
    `title: "Don't print"   # short`,
  ],
  ['summary: "a" # c', { action: 'set', field: 'summary', value: 'say "b"' }, `summary: 'say "b"' # c`],
  ['summary: "a" # c', { action: 'set', field: 'summary', value: `it's "b"` }, `summary: "it's \\"b\\"" # c`],
  [
    'source_evidence: a.ts # c',
    { action: 'set-evidence', index: 0, path: 'a.ts', key: 'reason', value: 'Why' },
    'source_evidence: # c\n  - path: a.ts\n    reason: Why',
  ],
  [
    'source_evidence: [a.ts]  # c',
    { action: 'set-evidence', index: 0, path: 'a.ts', key: 'reason', value: 'Why' },
    'source_evidence:  # c\n  - path: a.ts\n    reason: Why',
  ],
  [
    "source_evidence:\n- path: a.ts\n  reason: 'x' # c",
    { action: 'set-evidence', index: 0, path: 'a.ts', key: 'reason', value: "Don't" },
    `source_evidence:\n- path: a.ts\n  reason: "Don't" # c`,
  ],
  [
    'checks: # c',
    { action: 'set-check', index: 0, count: 0, key: 'message', value: 'Stop' },
    'checks: # c\n  - message: Stop',
  ],
  ['Title: Old', { action: 'set', field: 'title', value: 'Cache: small' }, 'Title: "Cache: small"'],
  ['keywords: [a, 1]', { action: 'add', field: 'keywords', item: '缓存' }, 'keywords: [a, 1, 缓存]'],
  ['keywords: [a, b]', { action: 'add', field: 'keywords', item: 'a' }, 'keywords: [a, b]'],
  ['keywords: http, retry', { action: 'remove', field: 'keywords', item: 'http' }, 'keywords:\n  - retry'],
  [
    'rules:\n- [[r|why]]\n- s # old',
    { action: 'add', field: 'rules', item: 't' },
    'rules:\n- [[r|why]]\n- s # old\n- t',
  ],
  ['rules:\n- "[[r]]"\n- s', { action: 'remove', field: 'rules', item: 'r' }, 'rules:\n- s'],
  [
    'score_breakdown: {Risk: 1, efficiency: 2}',
    { action: 'set', field: 'score_breakdown', key: 'risk', value: 3 },
    'score_breakdown: {Risk: 3, efficiency: 2}',
  ],
  [
    'applies_when:\n  os: [linux]',
    { action: 'add', field: 'applies_when', key: 'technologies', item: 'vue' },
    'applies_when:\n  os: [linux]\n  technologies:\n    - vue',
  ],
  [RECORD, { action: 'set-evidence', index: 1, path: 'b.ts', key: 'symbol', value: 'run' }, `${RECORD}\n  symbol: run`],
  [
    RECORD,
    { action: 'set-evidence', index: 0, path: 'a.ts', key: 'symbol', value: 'go' },
    RECORD.replace('- a.ts', '- path: a.ts\n  symbol: go'),
  ],
  [RECORD, { action: 'remove-evidence', index: 0, path: 'a.ts' }, RECORD.replace('- a.ts\n', '')],
])('%j after %j changes nothing else', (before, edit, after) => {
  expect(applyFormEdit(around(before), edit, 'a.md')).toBe(around(after))
})

test.each<[string, FormEdit]>([
  ['title: [a\n  b: {', { action: 'set', field: 'status', value: 'active' }],
  ['keywords:\n  web: [a]', { action: 'add', field: 'keywords', item: 'b' }],
  ['owner:\n- Ana\n- Wei', { action: 'set', field: 'owner', value: 'Li' }],
  ['score_breakdown: high', { action: 'set', field: 'score_breakdown', key: 'risk', value: 1 }],
  [RECORD, { action: 'remove-evidence', index: 0, path: 'b.ts' }],
])('%j refuses %j with its file and line', (text, edit) => {
  expect(() => applyFormEdit(around(text), edit, 'a.md')).toThrow(
    expect.objectContaining({ code: 'syntax', place: { file: 'a.md', line: expect.toBeOneOf([4, 5]) } }),
  )
})

test('the form holds what is written, with unknown fields and the problems of each', () => {
  const form = readForm(around(`base_score: high\n${RECORD}`))
  expect(Object.keys(form.values)).toEqual(['id', 'source_evidence'])
  expect(form.evidence).toEqual([{ path: 'a.ts' }, { path: 'b.ts', line: '012' }])
  expect(form.written.at(-1)).toEqual({ key: 'extra', source: '1.10', line: 9, problems: [] })
  expect(form.written[1]?.problems).toMatchObject([{ line: 4, severity: 'error' }])
})
