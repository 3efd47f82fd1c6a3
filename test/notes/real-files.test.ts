import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parseJson } from '../../src-main/base/text/json'
import { JOURNAL, note, profile, runPk, scratchFolder, scratchProject, VAULT } from '../support/projects'

const RULE = `${VAULT}/rules/a.md`
const POLICY = `${VAULT}/evidence-policy.json`

describe.each<[string, (text: string) => Buffer]>([
  ['a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
  ["PowerShell's UTF-16 and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('files saved with %s', (_, save) => {
  test('are read like clean ones, and a change keeps their form', async () => {
    const rule = '---\nid: a\ntype: rule\ntitle: 缓存\n---\nBody\n'
    const journal = save('## 2026-03-04 — Кэш\n\n- Done: Ferry\n')
    const { pk, bytes, call } = scratchProject({
      [RULE]: save(rule),
      [JOURNAL]: journal,
      [POLICY]: save('{\n"ignoredPrefixes": ["生成/"]\n}'),
      'in.json': save(
        '{\n"done": "Паром", "touchedFiles": ["生成/a.ts"], "stableUpdates": [{"id": "a", "title": "Кэш"}]\n}',
      ),
    })
    expect(pk('session', 'end', '--input', 'in.json', '--json').json().warnings).toEqual([
      expect.stringContaining('生成/a.ts'),
    ])
    expect(bytes(RULE).subarray(0, save('---\nid: a\ntype: rule\ntitle: Кэш\n').length)).toEqual(
      save('---\nid: a\ntype: rule\ntitle: Кэш\n'),
    )
    expect(bytes(JOURNAL).subarray(0, journal.length)).toEqual(journal)
    expect(
      (await call('search', { query: 'Паром Ferry' })).results.filter(({ type }) => type === 'journal'),
    ).toHaveLength(2)
  })
})

test('a journal or input in Windows-1251 is named, and never rewritten', () => {
  const russian = (text: string) => Buffer.from(text.replace('?', '\xca\xfd\xf8'), 'latin1')
  const { pk, snapshot } = scratchProject({
    [JOURNAL]: russian('## 2026-03-04 - ?\n'),
    'in.json': russian('{"done": "?"}'),
  })
  const before = snapshot()
  expect(pk('session', 'end', '--input', 'in.json').stderr).toContain('in.json is not UTF-8')
  expect(pk('session', 'end', '--done', 'More').stderr).toContain('SESSIONS.md is not UTF-8')
  expect(snapshot()).toEqual(before)
})

test.each([
  ['```json\n{}\n```', 1, 'code fence'],
  ['{\n// why\n"a": 1}', 2, 'no comments'],
  ['{\n"a": [1,\n]}', 3, 'comma after it'],
  ['{\n\n“a”: 1}', 3, 'straight double quotes'],
  ['{"a": "b"，\n"c": 2}', 1, 'full-width'],
  ['{\n"a": "src\\main"}', 2, 'backslash'],
  ['{\n"a": 1\n"b": 2}', 3, 'comma expected'],
  ['{\n"a": NaN}', 2, 'invalid symbol'],
  ['{\n"a": 1', 2, 'ends too early'],
])('the JSON %j is refused with its line and cause', (source, line, cause) => {
  expect(() => parseJson(source, 'a.json')).toThrow(
    expect.objectContaining({ place: { file: 'a.json', line }, message: expect.stringContaining(cause) }),
  )
})

test('brackets inside JSON text are no nesting', () => {
  const text = `\\"${'['.repeat(100)}`
  expect(parseJson(JSON.stringify([text]), 'a.json')).toEqual([text])
})

test('keys in another case or spelling, and accents stored apart, mean the same', async () => {
  const { call } = scratchProject({
    ...note('rule', 'a'),
    [POLICY]: JSON.stringify({ IgnoredPrefixes: ['Мой/'.normalize('NFD')], ignored_basenames: 'café.ts' }),
  })
  const { warnings } = await call('crystallize', { touchedFiles: ['мой/a.ts', 'café.ts'.normalize('NFD'), 'b.ts'] })
  expect(warnings.join().normalize()).toMatch(/мой\/a\.ts, café\.ts\.$/)
  const text = JSON.stringify({ Samples: [{ task: 'x', expected_node_ids: ['a'] }] })
  expect((await call('benchmark', { file: 'b.json', text })).samples).toMatchObject([{ expectedNodeIds: ['a'] }])
})

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])('a date is the same day in %s', (TZ) => {
  const { root } = scratchProject({ [RULE]: '---\nid: a\ntype: rule\nlast_verified_at: 2026-03-04\n---\n' })
  expect(runPk(['show', 'a', '--json'], { cwd: root, env: { TZ } }).json().node.last_verified_at).toBe('2026-03-04')
})

test('files with no or broken front matter are findings, stay searchable, and stop nothing', async () => {
  const { call } = scratchProject({
    ...profile(),
    [RULE]: 'The catamaran',
    [`${VAULT}/rules/b.md`]: '---\ntitle: [a\n  b: {\n---\nAnother catamaran\n',
    [`${VAULT}/sessions/empty.md`]: '',
  })
  expect((await call('search', { query: 'catamaran' })).results.map(({ id }) => id).sort()).toEqual(['a', 'b'])
  const { issues } = await call('lint')
  expect(issues.filter(({ code }) => code === 'missing-front-matter')).toHaveLength(2)
  expect((await call('crystallize', { title: 'Work' })).change.files).toHaveLength(1)
})

test('ids that Windows or macOS cannot hold side by side are reported', async () => {
  const { call } = scratchProject({
    ...profile(),
    ...note('rule', 'cache'),
    ...note('context', 'Cache'),
    [RULE]: '---\nid: con\ntype: rule\n---\n',
  })
  const messages = (await call('lint')).issues.map(({ message }) => message)
  expect(messages).toEqual(expect.arrayContaining([expect.stringMatching(/case/), expect.stringMatching(/Windows/)]))
})

test('nothing from outside the project enters a bundle through a link', async () => {
  const outside = join(scratchFolder(), 'outside.md')
  writeFileSync(
    outside,
    '---\nid: outside\ntype: rule\ntitle: Ferry tickets\n---\nfunction hidden() { return "elsewhere" }\n',
  )
  const source_evidence = [{ path: 'linked.ts', symbol: 'hidden' }, 'linked.ts']
  const { root, call } = scratchProject(note('rule', 'a', { title: 'Ferry tickets', source_evidence }))
  for (const path of [`${VAULT}/rules/outside.md`, 'linked.ts']) symlinkSync(outside, join(root, path))
  const bundle = JSON.stringify(await call('bundle', { task: 'ferry tickets', withCode: true }))
  expect(bundle).toContain('What the team knows about a')
  expect(bundle).not.toContain('elsewhere')
})
