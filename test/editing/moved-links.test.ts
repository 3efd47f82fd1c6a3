import { expect, test } from 'vitest'
import { vaultWith } from '../review/support'
import { VAULT } from '../support/projects'

const written = (type: string, id: string, body: string, fields = '') =>
  `---\r\nid: ${id}\r\ntype: ${type}\r\ntitle: ${id}\r\n${fields}---\r\n${body}\r\n`
const DECISIONS = '.project-memory/DECISIONS.md'

test('a note that changes folder keeps its own links, and a broken one or one in code stays', async () => {
  const links = (up: string) =>
    [
      `[a](${up}../src/a%20b.ts#L2) ![b](${up}images/b.png?raw=true "B") <img src="${up}images/b.png">`,
      `[dir](${up}../src/) [outside](${up}../../sibling/a.md) [p](${up}practices/http.md#why)`,
      `[[${up}practices/http|p]] ![[${up}images/b.png]] [[practices/http]] [[http]] [self](x.md)`,
      '[gone](../../src/gone.ts) `[code](../../src/a%20b.ts)` [web](https://example.com/a.md)',
    ].join('\r\n')
  const path = `${VAULT}/options/x.md`
  const vault = vaultWith({
    [path]: written('option', 'x', `${links('../')} [page](../../src/(auth)/page.ts)`),
    'src/a b.ts': '',
    'src/(auth)/page.ts': '',
    [`${VAULT}/images/b.png`]: '',
  })
  await vault.call('archive', { id: 'x' })
  expect(vault.read(`${VAULT}/incubating/options/x.md`)).toContain(
    `${links('../../')} [page](../../../src/%28auth%29/page.ts)`,
  )
  await vault.call('restore', { id: 'x' })
  expect(vault.read(path)).toContain(links('../'))
})

test('links by path follow a note in the change that moves it', async () => {
  const linking = (folder: string) => ({
    [`${VAULT}/rules/r.md`]: written(
      'rule',
      'r',
      `[a](../${folder}/缓存.md#h) [b](/${VAULT}/${folder}/缓存.md) [[${folder}/缓存#h|c]] [[缓存]]\r\n\r\n` +
        `[d]: ../${folder}/缓存.md\r\n\r\n\`[[incubating/options/缓存]]\` [[incubating/options/缓存-2]]`,
    ),
    [`${VAULT}/rules/s.md`]: written('rule', 's', '', `applies_to: ["[[${folder}/缓存]]"]\r\n`),
    [DECISIONS]: `# Decisions\n\n## 2026-01-02 — Cache\n\nSee [it](../${VAULT}/${folder}/缓存.md).\n`,
  })
  const before = linking('incubating/options')
  const vault = vaultWith({ ...before, [`${VAULT}/incubating/options/缓存.md`]: written('option', '缓存', '') })
  const now = () => Object.fromEntries(Object.keys(before).map((path) => [path, vault.read(path)]))
  await vault.call('promote', { id: '缓存' })
  expect(now()).toEqual(linking('options'))
  await vault.call('undo')
  expect(now()).toEqual(before)
})

test('notes that move in one change keep their links to each other', async () => {
  const vault = vaultWith({
    [`${VAULT}/options/a.md`]: written('option', 'a', '[b](<my b.md>) [c](../incubating/options/c.md)'),
    [`${VAULT}/options/my b.md`]: written('option', 'b', '[a](./a.md)'),
    [`${VAULT}/incubating/options/c.md`]: written('option', 'c', '[b](<../../options/my b.md>)'),
  })
  const decisions = [
    { action: 'archive', id: 'a' },
    { action: 'promote', id: 'c' },
    { action: 'reject', id: 'b' },
  ] as const
  await vault.call('decide', { decisions: [...decisions] })
  expect(vault.read(`${VAULT}/incubating/options/a.md`)).toContain('[b](<my%20b.md>) [c](../../options/c.md)')
  expect(vault.read(`${VAULT}/incubating/options/my b.md`)).toContain('[a](a.md)')
  expect(vault.read(`${VAULT}/options/c.md`)).toContain('[b](<../incubating/options/my%20b.md>)')
})

test('the links to a misplaced note follow its fix', async () => {
  const vault = vaultWith({
    [`${VAULT}/options/r.md`]: written('rule', 'r', ''),
    [`${VAULT}/options/a.md`]: written('option', 'a', '[r](r.md)'),
  })
  await vault.call('lintFix')
  expect(vault.read(`${VAULT}/options/a.md`)).toContain('[r](../rules/r.md)')
})

test('after a rename, a decision keeps the old id and its links still work', async () => {
  const decision = (file: string) =>
    `# Decisions\n\n## 2026-01-02 — HTTP\n\nSee [[http]] and [it](../${VAULT}/practices/${file}.md).\n`
  const vault = vaultWith({ [DECISIONS]: decision('http') })
  await vault.call('rename', { id: 'http', newId: 'calls' })
  expect(vault.read(DECISIONS)).toBe(decision('calls'))
  expect((await vault.call('lint')).issues.map(({ code }) => code)).not.toContain('memory-broken-link')
})
