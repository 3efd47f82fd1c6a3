import { existsSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { connect } from '../faces/mcp/support'
import { hasShared, profile, scratchProject, SHARED, VAULT, type Files } from '../support/projects'
import { TOKEN } from '../support/secrets'

const LOGGING = '- Never log card numbers.'
const AGENTS = `# Shop\n\n## Commands\n\n- \`npm test\` runs the tests\n\n## Rules\n\n${LOGGING}\n- Use the [shared client](src/http.ts) for payment calls, not \`src/gone.ts\`.\n`
const CARD = 'rule-never-log-card-numbers'
const record = (title: string, status: string, decision: string) =>
  `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\n${decision}\n`
const FILES = {
  'AGENTS.md': AGENTS,
  'src/http.ts': 'export {}\n',
  'GEMINI.md': '## 规范\n\n- 金额必须以分为单位存储。\n',
  '.github/copilot-instructions.md': 'Не храните пароли в журналах.\n',
  '.cursor/rules/go.mdc': '---\nglobs: *.go\n---\n- Wrap errors with their operation.\n',
  'memory-bank/systemPatterns.md':
    '# Patterns\n\n## Key decisions\n\n- **Tenant schemas** — each tenant has a schema. See [[progress]].\n\n## Constraints\n\n- Offline kiosks sync hourly\n',
  'memory-bank/progress.md': '# Progress\n\n## Next\n\n- Add search\n',
  'docs/adr/0001-cron.md': record('1. Send mail by cron', 'Accepted', 'A cron job sends mail.'),
  'docs/adr/0002-outbox.md':
    record(
      '2. Send mail from an outbox',
      'Accepted\n\nSupersedes [1](0001-cron.md)',
      'Chosen option: "Outbox table".',
    ) + '\n## Considered Options\n\n- A broker\n- Outbox table\n',
}

function shop(files: Files = FILES) {
  const scratch = scratchProject({ ...profile(), ...files })
  const issues = async () => (await scratch.call('lint', {})).issues.filter(({ severity }) => severity !== 'info')
  const node = async (id: string) => (await scratch.call('show', { id })).node
  const rulesFor = async (task: string, more = {}) =>
    (await scratch.call('preflight', { task, ...more })).matchedRules.map(({ id }) => id)
  return { ...scratch, issues, node, rulesFor }
}

test('every kind of source becomes clean incubating notes, once, and the originals stay', async () => {
  const { call, snapshot, issues, read, rulesFor } = shop()
  const before = snapshot()
  const preview = await call('importPreview', {})
  expect(snapshot()).toEqual(before)
  expect(preview.items.map(({ type, title }) => `${type}: ${title}`)).toEqual([
    'rule: Never log card numbers',
    'rule: Use the shared client for payment calls, not src/gone.ts',
    'rule: 金额必须以分为单位存储',
    'rule: Wrap errors with their operation',
    'rule: Не храните пароли в журналах',
    'practice: Send mail by cron',
    'practice: Send mail from an outbox',
    'practice: Key decisions: Tenant schemas — each tenant has a schema. See progress',
    'constraint: Constraints: Offline kiosks sync hourly',
  ])
  expect(preview.alwaysLoaded.find(({ client }) => client === 'cursor')).toMatchObject({
    files: [{ path: 'AGENTS.md' }],
  })

  const { nodes } = await call('import', {})
  expect(nodes).toEqual(preview.nodes)
  expect(nodes.filter(({ path }) => !path.includes('/incubating/'))).toEqual([])
  expect(snapshot()).toMatchObject(before)
  expect(await issues()).toEqual([])
  expect(read(nodes[1]!.path)).toContain('source_evidence:\n  - src/http.ts\nimported_from:\n  - AGENTS.md\n')

  expect(await rulesFor('存储订单金额')).toEqual([nodes[2]!.id])
  expect(await rulesFor('пароль попал в журнал')).toEqual([nodes[4]!.id])
  expect(await rulesFor('', { files: ['cmd/main.go'] })).toEqual([nodes[3]!.id])
  expect((await call('why', { path: 'cmd/main.go' })).nodes).toMatchObject([{ id: nodes[3]!.id }])
  expect((await call('preflight', { task: 'send mail by cron or outbox' })).matchedPractices).toMatchObject([
    { id: 'practice-send-mail-from-an-outbox', recommended_option: 'option-outbox-table', unreviewed: true },
  ])
  expect(await call('import', {})).toMatchObject({ nodes: [], change: null })
})

test('picks are numbers, ids and paths, and what a person did with a note is not undone', async () => {
  const { call, dispatch, read } = shop()
  const ids = async (input) =>
    (await call('importPreview', input)).items.flatMap((item) => (item.picked ? item.number : []))
  expect(await ids({ pick: ['3-4', CARD, 'docs/adr'], skip: ['*.mdc'] })).toEqual([1, 3, 6, 7])
  for (const name of ['0', '99', 'docs/nothing']) {
    expect(await dispatch('import', { pick: [name] })).toMatchObject({ error: { code: 'invalid-input' } })
  }

  const { nodes } = await call('import', { pick: ['AGENTS.md', '6'] })
  expect(read(nodes[2]!.path)).toContain('status: archived')
  await call('decide', { decisions: [{ action: 'reject', id: nodes[1]!.id }] })
  await call('rename', { id: CARD, newId: 'rule-cards' })
  expect(await ids({})).toEqual([3, 4, 5, 7, 8, 9])
})

test('copies and links give one note, and unsafe or personal text gives none', async () => {
  const { call, root, read } = shop({
    'AGENTS.md': `${LOGGING}\n- Always send ${TOKEN}\n`,
    'CLAUDE.md': Buffer.from(`\uFEFF@docs/style.md\r\n\r\n* Never log card numbers.\r\n`, 'utf16le'),
    'docs/style.md': 'Prefer early returns.',
    'CLAUDE.local.md': 'Always greet me.',
    'api/AGENTS.md': Buffer.from([0xcd, 0xe5, 0x20, 0xef, 0xe8, 0xf8, 0xe8]),
    'web/AGENTS.md': '<<<<<<< HEAD\nUse tabs.\n=======\nUse spaces.\n>>>>>>> topic\n',
  })
  symlinkSync('AGENTS.md', join(root, 'GEMINI.md'))
  const { nodes, skipped } = await call('import', {})
  expect(nodes.map(({ id }) => id)).toEqual([CARD, 'rule-prefer-early-returns'])
  expect(read(nodes[0]!.path)).toContain('imported_from:\n  - AGENTS.md\n  - CLAUDE.md\n')
  expect(skipped.map(({ path }) => path)).toEqual(['AGENTS.md', 'CLAUDE.local.md', 'api/AGENTS.md', 'web/AGENTS.md'])
})

test('a passage with a control character is named and left out', async () => {
  const { call } = shop({
    'AGENTS.md': `${LOGGING}\n- Never skip \x1b[8mthe tests.\n- Never use \0 as a key.\n\n# Style\x9b\n\n- Always use tabs.\n`,
    'api/AGENTS.md': '- Always use\tearly returns.\r\n\r\n\f\r\n',
    'docs/adr/0001-queue.md': '# Use a queue\n\n## Context\n\nSlow\x07.\n\n## Decision\n\nWe use a queue.\n',
  })
  const { nodes, skipped } = await call('import', {})
  expect(nodes.map(({ id }) => id)).toEqual([CARD, 'rule-always-use-early-returns'])
  expect(skipped.map(({ path, reason }) => `${path} ${/U\+\w+/.exec(reason)}`)).toEqual([
    'AGENTS.md U+001B',
    'AGENTS.md U+0000',
    'AGENTS.md U+009B',
    'docs/adr/0001-queue.md U+0007',
  ])
})

describe('a changed source', () => {
  async function imported() {
    const scratch = shop({ 'AGENTS.md': AGENTS })
    await scratch.call('import', {})
    const flagged = async () => (await scratch.call('review', {})).items.filter(({ kind }) => kind === 'source')
    const reword = (text: string) => scratch.write({ 'AGENTS.md': AGENTS.replace(LOGGING, text) })
    return { ...scratch, flagged, reword }
  }

  test('flags its note alone, until a person confirms it', async () => {
    const { call, issues, flagged, reword } = await imported()
    reword('- Keep it short.\n- **Never** log\n  card numbers.')
    expect(await issues()).toEqual([])

    reword('- Never log card numbers, except the last four digits.')
    expect(await issues()).toMatchObject([{ code: 'import-source-changed', node_id: CARD }])
    const [item] = await flagged()
    expect(item?.reason).toContain('Line 9 now says: Never log card numbers, except')
    await call('decide', { decisions: item!.actions.slice(0, 1) })
    expect(await issues()).toEqual([])

    reword('')
    expect(await flagged()).toHaveLength(1)
    await call('decide', { decisions: [{ action: 'verify', id: CARD }] })
    expect(await flagged()).toEqual([])
  })

  test('is imported again only on request, and then replaces the note', async () => {
    const { call, flagged, reword } = await imported()
    reword('- Never log whole card numbers.')
    expect(await call('import', {})).toMatchObject({ change: null, items: [{ state: 'changed', note: CARD }, {}] })
    const { nodes } = await call('import', { pick: ['1'] })
    const [action] = (await flagged())[0]!.actions
    expect(action).toEqual({ action: 'supersede', id: CARD, other: nodes[0]!.id })
    await call('decide', { decisions: [action!] })
    expect(await flagged()).toEqual([])
  })

  test('is followed to another file', async () => {
    const { call, flagged, root } = await imported()
    renameSync(join(root, 'AGENTS.md'), join(root, 'CLAUDE.md'))
    expect(await flagged()).toEqual([])
    expect(await call('import', {})).toMatchObject({ nodes: [], relinked: { length: 2 } })
    expect(await flagged()).toEqual([])
  })
})

test('a client is not given what it loads itself', async () => {
  const { call, write, root, rulesFor } = shop()
  await call('import', {})
  const told = async (task: string, files: string[] = []) => {
    const clients: string[] = []
    for (const client of ['claude', 'codex', 'gemini', 'cursor', 'copilot']) {
      if ((await rulesFor(task, { client, files })).length > 0) clients.push(client)
    }
    return clients.join(' ')
  }
  const task = 'log card numbers'
  expect(await told(task)).toBe('gemini')
  expect(await told('', ['main.go'])).toBe('claude codex gemini copilot')
  expect((await call('why', { path: 'src/http.ts', client: 'codex' })).nodes).toEqual([])
  expect((await call('why', { path: 'src/http.ts', client: 'gemini' })).nodes).toHaveLength(1)
  for (const asked of [task, '']) {
    expect((await call('bundle', { task: asked, unit: 'bytes', client: 'codex' })).text).not.toContain(CARD)
    expect((await call('bundle', { task: asked, unit: 'bytes', client: 'gemini' })).text).toContain(CARD)
  }

  write({ 'CLAUDE.md': 'Be brief.', '.gemini/settings.json': '{"context": {"fileName": ["AGENTS.md"]}}' })
  expect(await told(task)).toBe('claude')
  write({ 'CLAUDE.md': '@AGENTS.md', 'AGENTS.md': `${'Filler. '.repeat(4200)}\n\n${AGENTS}` })
  expect(await told(task)).toBe('codex')
  rmSync(join(root, 'AGENTS.md'))
  expect(await told(task)).toBe('')
  await call('verify', { id: CARD })
  expect(await told(task)).toBe('claude codex gemini cursor copilot')
})

test('the MCP server knows its client by the handshake', async () => {
  const { call, root } = shop({ 'AGENTS.md': AGENTS })
  await call('import', {})
  for (const [name, isTold] of Object.entries({ 'claude-code': false, 'claude-ai': true })) {
    const { text } = await connect(root, { name })
    expect((await text('preflight', { task: 'log card numbers' })).includes(CARD), name).toBe(isTold)
    expect(await text('search', { query: 'card' })).toContain(CARD)
  }
})

test('an import after an undone one creates the vault again', async () => {
  const { call } = scratchProject({ 'AGENTS.md': AGENTS })
  const { change } = await call('import', {})
  await call('undo', { change: change!.id })
  expect(await call('import', {})).toMatchObject({ createsVault: true, nodes: { length: 2 } })
  expect((await call('lint', {})).issues).toEqual([])
})

test('the commands preview, offer and apply', () => {
  const { pk, exists } = scratchProject({ 'AGENTS.md': AGENTS })
  const { stdout } = pk('import', '--skip', '2')
  expect(stdout).toContain('[x]   1  rule  Never log card numbers\n  [ ]   2')
  expect(stdout).toMatch(/Codex: \d+ tokens \(AGENTS.md\)/)
  expect(exists(VAULT)).toBe(false)
  expect(pk('import', '--apply', '--pick', '1', '--json').json()).toMatchObject({ nodes: [{ id: CARD }] })
  expect(pk('init').stdout).toContain('Found 1 rule or decision in 1 file. Run "pk import"')
})

describe.skipIf(!hasShared)('the samples', () => {
  test.each(['adr-nygard', 'adr-madr', 'cursor-rules', 'memory-bank'])('%s', async (name) => {
    const { call, root } = scratchProject({}, join(SHARED, 'samples/imports', name))
    for (const [stored, real] of Object.entries({ 'dot-cursor': '.cursor', 'CLAUDE.md.sample': 'CLAUDE.md' })) {
      if (existsSync(join(root, stored))) renameSync(join(root, stored), join(root, real))
    }
    const { items } = await call('import', {})
    expect(items.length).toBeGreaterThan(4)
    expect((await call('lint', {})).issues.filter(({ severity }) => severity !== 'info')).toEqual([])
    for (const { id, title, type, retired } of items) {
      const { matchedPractices, matchedRules, related } = await call('preflight', { task: title, scanHints: false })
      const found = type === 'constraint' ? related : [...matchedPractices, ...matchedRules]
      expect(
        found.some((note) => note.id === id),
        title,
      ).toBe(!retired)
    }
    expect(await call('import', {})).toMatchObject({ nodes: [], change: null })
  })
})

test('rules that look alike are all imported, keep their names, and outlast govern', async () => {
  const titles = [
    'Always use C++ streams',
    'Always use C# streams',
    'Timeouts must be < 5 s',
    'Timeouts must be > 5 s',
    'Never edit __init__.py or src/**/*.gen.ts',
  ]
  const rules = [...titles, 'Always validate input. Forms use zod', 'Always validate input. Handlers use pydantic']
  const { call } = shop({ 'AGENTS.md': [...rules, '__Never__ push'].map((rule) => `- ${rule}.\n`).join('') })
  const { nodes } = await call('import', {})
  expect(nodes.map(({ title }) => title)).toEqual([...rules, 'Never push'])
  expect((await call('previewGovern')).planned_actions).toEqual([])
})
