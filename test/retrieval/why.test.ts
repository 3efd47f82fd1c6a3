import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { note, runPk, scratchFolder, scratchProject } from '../support/projects'

const FILE = 'src/pay/gateway.ts'

function shop() {
  return scratchProject({
    [FILE]: 'export function charge() {}\n',
    ...note('practice', 'practice-payments', { rules: ['rule-keys'] }),
    ...note('option', 'option-retry', {
      practice: 'practice-payments',
      source_evidence: [{ path: FILE, symbol: 'charge' }],
    }),
    ...note('rule', 'rule-keys'),
    ...note('rule', 'rule-line', { maturity: 'incubating', source_evidence: [`./${FILE}:12`] }),
    ...note('rule', 'rule-wide', { priority: 'strong', applies_when: { path_prefixes: ['SRC/'] } }),
    ...note('constraint', 'constraint-folder', { source_evidence: ['src/pay/'] }),
    ...note('rule', 'rule-excepted', {
      applies_when: { path_prefixes: ['src'] },
      does_not_apply_when: { path_prefixes: ['src/pay'] },
    }),
    ...note('rule', 'rule-archived', { status: 'archived', source_evidence: [FILE] }),
    ...note('rule', 'rule-lookalike', {
      source_evidence: [`${FILE}x`, `${FILE}.map`, 'src/payroll/gateway.ts'],
      applies_when: { path_prefixes: ['src/pa'] },
    }),
    ...note('session', 'session-old', { date: '2026-01-05', touched_files: [FILE] }),
    ...note('session', 'session-new', { date: '2026-03-05', touched_files: [FILE] }),
    '.project-memory/SESSIONS.md': `# Sessions\n\n## 2026-03-05 — Retries\n<!-- pk:session session-new -->\n\n- Done: 修改了${FILE}的重试。\n`,
    '.project-memory/DECISIONS.md': [
      '# Decisions',
      `## 2026-01-01 — Two gateways\n\n- Decision: Split ${FILE}.`,
      '## 2026-02-01 — One gateway\n\n- Decision: Only `pay/gateway.ts` charges.\n- Supersedes: 2026-01-01 — Two gateways',
      '## 2026-02-02 — Another file\n\n- Decision: Drop the gateway.ts of the mailer, and use `src/文档/说明 1.md`.\n',
    ].join('\n\n'),
  })
}

test('lists what concerns a file, with the reason for each, and nothing retired or merely alike', async () => {
  const { nodes, truncated } = await shop().call('why', { path: FILE })

  expect(nodes.map(({ id, type, title, reasons }) => [type === 'decision' ? title : id, ...reasons])).toEqual([
    ['rule-wide', 'path-prefix:SRC'],
    ['option-retry', `evidence:${FILE}#charge`],
    ['rule-line', `evidence:${FILE}:12`],
    ['constraint-folder', 'evidence:src/pay/'],
    ['practice-payments', 'option:option-retry'],
    ['rule-keys', 'governs:practice-payments'],
    ['One gateway', 'named:pay/gateway.ts'],
    ['session-new', `touched:${FILE}`, `named:${FILE}`],
    ['session-old', `touched:${FILE}`],
  ])
  expect(nodes.filter(({ labels }) => labels.includes('unreviewed')).map(({ id }) => id)).toEqual(['rule-line'])
  expect(truncated).toBe(false)
})

test('a folder gets what lies inside it, and a file need not exist', async () => {
  const { call } = shop()
  const titles = async (path: string) => (await call('why', { path })).nodes.map(({ title }) => title)

  expect(await titles('src/payroll')).toEqual([
    'Title of rule-wide',
    'Title of rule-lookalike',
    'Title of rule-excepted',
  ])
  expect(await titles('src/文档/说明 1.md')).toContain('Another file')
  expect(await titles('lib/new.ts')).toEqual([])
})

test('the limit holds for each group, and says that there is more', async () => {
  const { nodes, truncated } = await shop().call('why', { path: FILE, limit: 1 })
  expect(nodes.map(({ type }) => type)).toEqual(['rule', 'decision', 'session'])
  expect(nodes.at(-1)?.id).toBe('session-new')
  expect(truncated).toBe(true)
})

test('takes a path in any form that names a place in the project', async () => {
  const { root, call, dispatch } = shop()
  const link = join(scratchFolder(), 'link')
  symlinkSync(root, link)

  for (const path of [join(root, FILE), join(link, FILE), `./${FILE}:3`, `${FILE}#charge`, 'src\\pay\\gateway.ts']) {
    expect((await call('why', { path }, { face: 'mcp' })).path).toBe(FILE)
  }
  expect(await dispatch('why', { path: '../other.ts' })).toMatchObject({ error: { code: 'outside-project' } })
  expect(await dispatch('why', { path: scratchFolder() })).toMatchObject({ error: { code: 'outside-project' } })
  expect(await dispatch('why', { path: root })).toMatchObject({ error: { code: 'invalid-input' } })
})

test('the command reads a path from the working directory', () => {
  const { root } = shop()
  const { stdout } = runPk(['why', 'gateway.ts'], { cwd: join(root, 'src/pay') })
  expect(stdout).toContain('Rules\n  rule-wide  Title of rule-wide (strong)\n')
  expect(runPk(['why', root, 'lib/new.ts']).stdout).toBe('Nothing is recorded about lib/new.ts.\n')
})
