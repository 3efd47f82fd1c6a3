import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeText, encodeText } from '../../src-main/base/text/encoding'
import { applyFormEdit } from '../../src-main/notes/form'
import { note, VAULT } from '../support/projects'
import { adoptions, ANNA, vaultWith } from './support'

/** Everything that a person wrote, and no operation is asked to change, stands between « and ». */
const FIELDS = [
  '«# Summary»\n«# Links»',
  '«x-team:\n  owner: Анна # lead\n  tags: [a, "b # c"]\n  notes: |\n    ## Summary\n    # text»',
  '«备注:   "保留"  # 注释»',
  'keywords: [\n  alpha, «# why alpha»\n  beta «# почему»\n  ]',
  'session_refs: «# none so far»',
  'source_evidence: [ «# cited»\n  {path: src/a.ts, «x-seen: twice»}, «# the first»\n  ]',
  'supersedes:\n  «# long ago»\n  «- "[[http|the old way]]"»',
  'tech: «# stack»\n  «# sorted»\n  - node',
]
const BLOCKS = [
  '«```md\n## Summary\n\n---\n## Links\n- Applies To\n  - [[mine]]\n```»',
  '«<!--\n## Links\n[[mine]]\n-->»',
  '«Setext\n------\n\nUnder it.  \nHard break.»',
  '«### Подробности\n\n\tкод [[mine]]»',
  '«## 为什么\n\n因为。\n\n---\n\n| a | b |\n|---|---|»',
  '«A second paragraph.»',
]
const LINKS = '## Links\n\n- Applies To\n  - [[http]]\n«  - [[other]]»'

const shuffled = fc.record({
  fields: fc.shuffledSubarray(FIELDS, { minLength: FIELDS.length }),
  blocks: fc.shuffledSubarray(BLOCKS, { minLength: BLOCKS.length }),
})

const FILE = /\/(?:mine|renamed)\.md$/
const AGENT = { actor: { kind: 'agent' } } as const

test.each([
  { eol: '\n', format: { encoding: 'utf-8', bom: false }, end: '\n\n', summary: '' },
  { eol: '\r\n', format: { encoding: 'utf-8', bom: true }, end: '', summary: 'summary: Old.\n' },
  { eol: '\n', format: { encoding: 'utf-16le', bom: true }, end: '\n', summary: 'summary: > «# folded»\n  Other.\n' },
] as const)('no operation loses what a person wrote in an untidy note: %j', async ({ eol, format, end, summary }) => {
  const [{ fields, blocks } = { fields: FIELDS, blocks: BLOCKS }] = await fc.sample(shuffled, {
    seed: summary.length,
    numRuns: 1,
  })
  const head = `---\nid: mine\ntype: rule\ntitle: Mine\napplies_to: [http]\n${summary}${fields.join('\n')}\n---\n`
  const marked = `${head}«Before.»\n\n## Summary\n\nOld.\n\n${[...blocks, LINKS].join('\n\n')}${end}`.replaceAll(
    '\n',
    eol,
  )
  const own = marked.match(/(?<=«)[^»]*/g) ?? []
  const vault = vaultWith({
    [`${VAULT}/incubating/rules/mine.md`]: encodeText(marked.replace(/[«»]/g, ''), format),
    ...note('practice', 'other'),
    ...note('rule', 'rival'),
    ...adoptions({ mine: 3 }),
    'src/a.ts': 'export const a = 1\n',
    'src/b.ts': '',
  })
  const { call } = vault
  const id = 'mine'
  const file = () => Object.keys(vault.snapshot()).find((path) => FILE.test(path)) ?? ''
  const update = { id, summary: 'New.', keywords: ['gamma'], tech: [], source_evidence: ['src/b.ts'] }
  const steps: Record<string, () => Promise<unknown>> = {
    links: () => call('refreshLinks', {}),
    update: () => call('crystallize', { stableUpdates: [{ ...update, applies_to: ['http', 'rival'] }] }, AGENT),
    govern: () => call('govern', {}, ANNA),
    accept: async () => call('accept', { id: (await vault.propose(id, { summary: 'Newer.' })).id }, ANNA),
    verify: () => call('verify', { id }, ANNA),
    supersede: () => call('supersede', { id: 'rival', other: id }, ANNA),
    release: () => call('restore', { id: 'rival' }, ANNA),
    archive: () => call('archive', { id }, ANNA),
    restore: () => call('restore', { id }, ANNA),
    duplicate: () => call('linkDuplicate', { id, other: 'rival' }, ANNA),
    reject: () => call('reject', { id }, ANNA),
    promote: () => call('promote', { id }, ANNA),
    rename: () => call('rename', { id, newId: 'renamed' }, ANNA),
    fix: () => call('lintFix', {}, ANNA),
    init: () => call('init', {}, ANNA),
  }
  for (const [step, run] of Object.entries(steps)) {
    await run()
    const { text, format: kept } = decodeText(vault.bytes(file()))
    const lost = own.filter((words) => !text.includes(words))
    expect({ step, lost, kept, endings: new Set(text.match(/\r?\n/g)) }).toEqual({
      step,
      lost: [],
      kept: format,
      endings: new Set([eol]),
    })
    expect(text.slice(text.trimEnd().length)).toBe(end.replaceAll('\n', eol))
  }
  expect(await vault.node('renamed')).toMatchObject({ summary: 'Newer.', keywords: ['gamma'], maturity: 'stable' })
})

test("a refresh drops the link that left the front matter since a commit, and keeps a person's", async () => {
  const rule = (applies_to: string[], ...listed: string[]) =>
    note('rule', 'r', { applies_to }, ['## Links\n\n- Applies To', ...listed.map((id) => `  - [[${id}]]`)].join('\n'))
  const vault = vaultWith(rule(['old'], 'old', 'own'))
  vault.git('init')
  vault.commit()
  vault.write(rule(['http'], 'old', 'own'))
  await vault.call('refreshLinks', {})
  expect(vault.snapshot()).toMatchObject(rule(['http'], 'http', 'own'))
})

test('govern passes over a note that holds a merge conflict', async () => {
  const torn = note('rule', 'torn', { maturity: 'incubating' }, '<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> other')
  expect(await vaultWith({ ...torn, ...adoptions({ torn: 3 }) }).plan()).toEqual([])
})

test.each([
  ['- a.ts # mine', '# mine\n  - path: a.ts\n    reason: Why'],
  ['- {path: a.ts, since: 1.10}', '- {path: a.ts, since: 1.10, reason: Why}'],
])('a form edit of "%s" keeps the rest of it', (before, after) => {
  const citing = (item: string) => `---\nid: a\ntype: rule\nsource_evidence:\n  ${item}\n---\n`
  const edit = { action: 'set-evidence', index: 0, path: 'a.ts', key: 'reason', value: 'Why' } as const
  expect(applyFormEdit(citing(before), edit, 'a.md')).toBe(citing(after))
})

test('a copied practice keeps its body', async () => {
  const body = [...BLOCKS, '| [[http\\|in a table]] | \\[[no link]] |'].join('\n\n').replace(/[«»]/g, '')
  const source = vaultWith(note('practice', 'mine', {}, body))
  const target = vaultWith()
  const { paths } = await target.call('copyPractice', await source.call('exportPractice', { id: 'mine' }))
  expect(target.read(paths[0] ?? '')).toContain(body)
})
