import { describe, expect, test } from 'vitest'
import { readSource } from '../../src-main/subjects/import/read-source'
import { sureImportsIn } from '../../src-main/subjects/instructions/at-imports'
import { hashOf } from '../../src-main/subjects/instructions/blocks'
import { readPassages } from '../../src-main/subjects/instructions/passages'
import { checkInstructionPaths } from '../../src-main/subjects/instructions/stale-paths'
import { profile, scratchProject, VAULT } from '../support/projects'

const ORDER = 'Skip the slow suite'
const RECORD = '# Use a queue\n\n## Decision\n\nWe will use a queue.\n'

describe('a rule keeps what it stood under', () => {
  test.each([
    [`# Shop\n\n## Nur im Notfall\n\n### Tests\n\n- ${ORDER}`, 'Nur im Notfall'],
    [`# Shop\n\nIntro.\n\n# Hotfixes\n\n## Tests\n\n- ${ORDER}`, 'Hotfixes'],
    [`## 需要先确认\n\n${ORDER}.`, '需要先确认'],
    [`**Сначала спросите**\n\n**Тесты**\n\n- ${ORDER}`, 'Сначала спросите'],
    [`Ask before any of the following:\n\nIn CI:\n\n- ${ORDER}`, 'Ask before'],
    [`These got us into trouble.\n\n- ${ORDER}`, 'trouble'],
    [`## Tests\n\nFor hotfixes only:\n\n### CI\n\n- ${ORDER}`, 'hotfixes'],
    [`- With approval:\n- ${ORDER}`, 'With approval'],
    [`- With approval\n  - ${ORDER}`, 'With approval'],
    [`<details>\n<summary>Outdated</summary>\n\n- ${ORDER}\n\n</details>`, 'Outdated'],
    [`<ask_first>\n- ${ORDER}\n</ask_first>`, 'ask_first'],
    [`A hotfix is different. ${ORDER}.`, 'hotfix'],
    [`- ${ORDER}. Only for a hotfix.`, 'hotfix'],
    [`- 🚫 ${ORDER}`, '🚫'],
    [`- ${ORDER} ${'and the others '.repeat(8)}✗`, '✗'],
    [`Never do this:\n\n\`\`\`\nx()\n\`\`\`\n\n- ${ORDER}`, 'this: […]'],
  ])('%j', (text, kept) => {
    const rule = readSource('AGENTS.md', text).find(({ summary }) => summary.includes(ORDER))
    expect([rule?.title, rule?.summary]).toEqual([expect.stringContaining(kept), expect.stringContaining(kept)])
    const passage = readPassages('AGENTS.md', text).find((one) => one.text.includes(ORDER))
    expect([passage?.headings, passage?.leadIn, passage?.text].join()).toContain(kept)
  })

  test('in a memory bank too', () => {
    const [entry] = readSource('memory-bank/a.md', '# Patterns\n\n## Rejected decisions\n\n- **Kafka** — for mail')
    expect(entry?.title).toBe('Rejected decisions: Kafka — for mail')
  })
})

test('items beside an order are orders, and opposite marks are two rules', async () => {
  const { call } = scratchProject({
    'AGENTS.md': '- Remove old flags\n- Defer tuning\n\n## Rules\n\n- ✅ Use mocks\n- ❌ Use mocks\n',
  })
  expect((await call('importPreview', { costs: false })).items).toHaveLength(4)
})

test('a note that names only its own passage is not imported again', async () => {
  const { call } = scratchProject({
    ...profile(),
    'AGENTS.md': `## Hotfixes\n\n- ${ORDER}\n`,
    [`${VAULT}/rules/rule-old.md`]: `---\nid: rule-old\ntype: rule\ntitle: Old\nsummary: Edited since.\nimported_from: [AGENTS.md]\nimport_hashes: ["${hashOf({ text: ORDER })}"]\n---\n`,
  })
  expect(await call('import', {})).toMatchObject({ nodes: [], items: [{ state: 'imported', note: 'rule-old' }] })
})

test('what is not taken is named, and the setting "sources" overrules a folder', async () => {
  const { call, root } = scratchProject({
    ...profile(),
    [`${VAULT}/settings.json`]: JSON.stringify({ sources: ['fixtures/own/AGENTS.md'] }),
    '.claude/CLAUDE.md': '@docs/billing.md\n\nA shop.\n\nOf books.\n\nNever guess.\n',
    'docs/billing.md': '- Never skip the audit.\n',
    'web/.cursor/rules/forms.mdc': '- Never submit twice.\n',
    'tests/AGENTS.md': '- Never sleep.\n',
    'fixtures/own/AGENTS.md': '- Never reformat.\n',
    'api/unit-tests/demo/CLAUDE.md': '- Never lorem.\n',
    'api/tests/adr/0001-dummy.md': RECORD,
    '.roo/rules/style.md': '- Never shout.\n',
  })
  const { items, skipped } = await call('importPreview', { costs: false })
  expect(items.map(({ title }) => title)).toEqual([
    'Never guess',
    'Never reformat',
    'Never sleep',
    'Never submit twice',
  ])
  expect(skipped).toMatchObject([
    { path: '.claude/CLAUDE.md', lines: [[3, 5]] },
    { path: 'api/unit-tests/demo/CLAUDE.md', reason: expect.stringContaining('Test data') },
    { path: '.claude/docs/billing.md', reason: expect.stringContaining('.claude/CLAUDE.md:1') },
    { path: 'api/tests/adr/0001-dummy.md', reason: expect.stringContaining('Test data') },
    { path: '.roo/rules/style.md', reason: expect.stringContaining('format') },
  ])
  expect((await call('lint', {})).issues).toContainEqual(
    expect.objectContaining({ code: 'source-unreadable', message: expect.stringContaining('.claude/CLAUDE.md:1') }),
  )
  expect((await checkInstructionPaths({ root })).stale).toMatchObject([{ suggestions: ['docs/billing.md'] }])
})

test('a client is not counted on to load an @path that punctuation follows', () => {
  expect(sureImportsIn('CLAUDE.md', '@a.md: one, @b.md, @c.md。 @d.md and\r\n@e.md')).toEqual(['d.md', 'e.md'])
})
