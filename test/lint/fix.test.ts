import { expect, test } from 'vitest'
import { applyEdits } from '../../src-main/subjects/lint/text-edits'
import { VAULT } from '../support/projects'
import { at, BODY, json, sound, textOf, vaultWith } from './support'

const P = `${VAULT}/practices/p.md`

test('several fixes in one file change only their own bytes, are final, and can be undone', async () => {
  const lines = (id: string, file: string, extra: string[], summary: string[]) =>
    [
      '\uFEFF---',
      '# keep',
      'id: p',
      'type: practice',
      'title: P',
      'keywords: [x]',
      ...extra,
      `rules: ["[[${id}]]"] # too`,
    ]
      .concat(`source_evidence: [${file}:4]`, ...summary, '---', '## Summary', 'Use it: always, for every call.')
      .concat(`[[${id}#Why|a]] \`[[old]]\` [[${id}]]`, '')
      .join('\r\n')
  const vault = vaultWith(
    sound('rule', 'r', { former_ids: ['old'] }),
    at(
      'practices/p.md',
      lines('old', 'SRC/A.ts', ['keywords: [x]'], [])
        .replace('## Summary\r\n', '## Summary\r\n')
        .replace('call.\r\n', 'call.\r\n## See\r\n'),
    ),
  )
  const before = vault.snapshot()
  expect((await vault.call('lintFix', {}, { dryRun: true })).change?.diff).toContain('+summary')
  expect(vault.snapshot()).toEqual(before)

  await vault.call('lintFix')
  const summary = 'summary: "Use it: always, for every call."'
  expect(vault.read(P)).toBe(lines('r', 'src/a.ts', [], [summary]).replace('call.\r\n', 'call.\r\n## See\r\n'))
  expect(await vault.issues()).toEqual([])
  expect((await vault.call('lintFix')).change).toBeNull()
  await vault.call('undo')
  expect(vault.snapshot()).toEqual(before)
})

test('a file without front matter becomes a note, and keeps its text', async () => {
  const text = `# Cache: keep it small\n\n${BODY}\n`
  const vault = vaultWith(at('rules/My rule.md', text), at('sessions/new.md', ''), at('rules/README.md', 'About rules'))
  await vault.call('lintFix')
  const fields =
    'id: my-rule\ntype: rule\ntitle: "Cache: keep it small"\nsummary: What the team does here, said at some length.'
  expect(vault.read(`${VAULT}/rules/My rule.md`)).toBe(`---\n${fields}\n---\n\n${text}`)
  expect(await vault.issues('missing-front-matter')).toMatchObject([{ node_id: 'README', fix: { suggestion: true } }])
})

test('a misplaced note is moved, but never over another file', async () => {
  const vault = vaultWith(at('options/r.md', sound('rule', 'r')), at('contexts/r.md', sound('rule', 'r2')))
  await vault.call('lintFix')
  expect(vault.read(`${VAULT}/rules/r.md`)).toBe(textOf(sound('rule', 'r2')))
  expect(await vault.issues('wiki-wrong-directory')).toEqual([expect.not.objectContaining({ fix: expect.anything() })])
})

test('guesses, disputed keys, conflicted files and silenced codes are left alone', async () => {
  const vault = vaultWith(
    sound('practice', 'p', { source_evidence: ['old/a.ts'], summary: '' }),
    at('rules/r.md', textOf(sound('rule', 'r')).replace('\n---', '\nowner: a\nowner: b\n---')),
    sound('rule', 't', {}, '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> topic'),
    json('settings.json', { lint: { 'wiki-missing-summary': 'off' } }),
  )
  expect(await vault.call('lintFix')).toMatchObject({ fixed: [], change: null })

  const [{ file, code, line }] = await vault.issues('node-missing-evidence-path')
  await vault.call('lintFix', { issue: { file, code, line } })
  expect(vault.read(P)).toBe(textOf(sound('practice', 'p', { summary: '' })))
  expect(await vault.dispatch('lintFix', { issue: { file, code, line } })).toMatchObject({
    error: { code: 'not-found' },
  })
})

test('an agent cannot fix', async () => {
  const answer = await vaultWith().dispatch('lintFix', {}, { actor: { kind: 'agent' } })
  expect(answer).toMatchObject({ error: { code: 'refused' } })
})

test.each([
  ['wiki-missing-required-section', {}, '# Title\n\n## Why\n\nIt was measured on real traffic.'],
  ['wiki-missing-required-section', {}, 'Only a paragraph, with no heading above it.'],
  ['wiki-bad-title', { title: undefined }, `# Retry: twice\n\n${BODY}`],
  ['wiki-broken-node-link', {}, `${BODY} [[Title of p]]`],
  ['broken-file-link', {}, `${BODY} [it](./p.md#why)`],
  ['option-missing-practice', { practice: 'P' }, BODY],
  ['score-breakdown-mismatch', { score_breakdown: { risk: 4 } }, BODY],
])('the quick fix for %s leaves a clean note', async (code, fields, body) => {
  const { check } = vaultWith()
  const [path, text] = Object.entries(sound('option', 'o', fields, body))[0] as [string, string]
  const issue = (await check(path, text)).find((found) => found.code === code)
  const left = await check(path, applyEdits(text, issue.fix.edits))
  expect(left.filter(({ severity }) => severity !== 'info')).toEqual([])
})
