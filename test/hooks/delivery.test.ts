import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { withoutLikelySecrets } from '../../src-main/subjects/hooks/kept-request'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { connect } from '../faces/mcp/support'
import { note, VAULT, type Files } from '../support/projects'
import { RETRY, shopProject } from './support'

beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', String(process.ppid))
  return () => vi.unstubAllEnvs()
})

function chatting(files: Files = {}, id = 'chat-1', shop = shopProject(files)) {
  const who = { client: 'claude', id } as const
  return {
    shop,
    start: (source = 'startup') => shop.call('hookStart', { ...who, source }),
    prompt: async (prompt: string, subagent?: string) =>
      (await shop.call('hookPrompt', { ...who, prompt, subagent })).context ?? '',
    edit: async (changed: Files) => {
      shop.write(changed)
      const edits = Object.keys(changed).map((path) => ({ kind: 'other' as const, path: join(shop.root, path) }))
      return (await shop.call('hookAfterTool', { ...who, tool: { reads: [], edits, shell: null } })).context ?? ''
    },
    stop: async (mayAsk = true) => (await shop.call('hookTurnEnd', { ...who, mayAsk })).ask,
    end: () => shop.call('hookSessionEnd', who),
    sessionFile: () => findSessionFile(shop.root, id),
    hits: async (nodeId: string) => {
      await shop.project.refresh()
      return shop.project.vault.usage(shop.project.requireNode(nodeId)).preflight_hits
    },
  }
}

/** The first is committed, and so not the agent's. */
const TWO_LOGS = "console.log('old')\nconsole.log(1)\n"
const THREE = { 'src/a.js': '', 'src/b.js': '', 'src/c.js': '' }

test('a note comes once for each context: not after a resume, again after compaction and for a subagent', async () => {
  const chat = chatting()
  await chat.start()
  expect(await chat.prompt('Thanks, that looks good')).toBe('')
  expect(await chat.prompt(RETRY)).toContain('twice as long')
  expect(await chat.prompt(RETRY)).toBe('')
  expect(await chat.prompt(RETRY, 'explorer')).toContain('twice as long')
  expect((await chat.start('resume')).context).toContain('Your session: chat-1')
  expect(await chat.prompt(RETRY)).toBe('')
  expect((await chat.start('compact')).context).toMatch(/Your session: chat-1.*skips redaction/s)
  expect(await chat.prompt(RETRY)).toContain('twice as long')
})

test('of two hooks for a start that carries the prompt, one gives the brief', async () => {
  const { shop } = chatting()
  const start = () => shop.call('hookStart', { client: 'copilot', id: 'chat-1', source: 'new', prompt: RETRY })
  expect((await start()).context).toContain('Your session: chat-1')
  expect(await start()).toEqual({})
})

test('what the MCP server gave is not repeated before compaction, though a broken rule is still told', async () => {
  const chat = chatting()
  await chat.start()
  const { text } = await connect(chat.shop.root, { env: { PK_OWNER_PID: String(process.ppid) } })
  expect(await text('preflight', { task: RETRY })).toContain('twice as long')
  expect(await text('why', { path: 'src/money.js' })).toContain('Floats lose cents')
  // The server saves what it gave just after answering, and before its next call.
  await text('lint')

  expect(await chat.prompt(RETRY)).toBe('')
  expect(await chat.edit({ 'src/money.js': TWO_LOGS })).toMatch(/^# Rules.*\n\n- src\/money.js:2 [^\n]*$/)
  expect(await chat.prompt(RETRY, 'explorer')).toContain('twice as long')
  await chat.start('compact')
  expect(await chat.prompt(RETRY)).toContain('twice as long')
})

test("a file's notes and each broken line are told once", async () => {
  const chat = chatting()
  expect(await chat.edit({ 'src/money.js': "console.log('old')\n// more\n" })).toMatch(/^# Project.*Floats/s)
  expect(await chat.edit({ 'src/money.js': TWO_LOGS })).toMatch(/^# Rules.*\n\n- src\/money.js:2 [^\n]*$/)
  expect(await chat.edit({ 'src/money.js': `\n${TWO_LOGS}` })).toBe('')
  expect(await chat.edit({ 'src/other.js': '', '../outside.js': '', '.project-memory/QUESTIONS.md': '' })).toBe('')
  expect(chat.sessionFile()?.files).toEqual(['src/money.js', 'src/other.js'])
})

test('a note that cites a folder comes for a file in it, unless many do', async () => {
  const citing = (id: string, folder: string) => note('practice', id, { source_evidence: [folder] })
  const broad = [1, 2, 3, 4].map((n) => citing(`practice-broad-${n}`, 'lib'))
  const chat = chatting(Object.assign({}, ...broad, citing('practice-tax', 'lib/Tax/')))
  expect(await chat.edit({ 'lib/Taxi/a.js': '', 'other/lib/Tax/a.js': '' })).toBe('')
  expect((await chat.edit({ 'lib/Tax/eu/a.js': '' })).match(/\(practice-.*\)/g)).toEqual(['(practice-tax)'])
})

test("a command in Codex's sandbox finds its session among several", async () => {
  const { shop, start } = chatting()
  await start()
  await chatting({}, 'chat-2', shop).start()
  vi.stubEnv('PK_OWNER_PID', '0')
  await expect(shop.call('sessionNote', { text: 'Whose?' })).rejects.toThrow('Several sessions')
  vi.stubEnv('CODEX_THREAD_ID', 'chat-1')
  expect(await shop.call('sessionStart', {})).toMatchObject({ sessionId: 'chat-1' })
  expect(await shop.call('sessionNote', { text: 'Mine' })).toMatchObject({ sessionId: 'chat-1' })
})

test('every answer stays under 9,000 bytes, however much there is to say', async () => {
  const long = `## Summary\n\n${'Очень длинное правило. '.repeat(20)}\n\n## Why\n\n${'原因很多。'.repeat(400)}`
  const fields = { priority: 'strong', source_evidence: ['src/money.js'], checks: [{ regex: 'bad' }] }
  const rules = Array.from({ length: 30 }, (_, n) => note('rule', `rule-${n}`, fields, long))
  const practices = Array.from({ length: 3 }, (_, n) => note('practice', `practice-${n}`, { title: RETRY }, long))
  const chat = chatting({
    ...Object.assign({}, ...rules, ...practices),
    '.project-memory/CONTEXT.md': `# Context\n\n## Stack\n\n${'- Длинная строка контекста\n'.repeat(900)}`,
  })
  const texts = [
    (await chat.start()).context,
    await chat.prompt(RETRY),
    await chat.edit({ 'src/money.js': 'bad\n'.repeat(20) }),
  ]
  for (const text of texts) expect(Buffer.byteLength(text ?? '')).toSatisfy((bytes) => bytes > 1000 && bytes < 9000)
})

test('the recap is a setting, asked for at a start and not after compaction', async () => {
  expect((await chatting().start()).context).not.toContain('go-ahead')
  const chat = chatting({ [`${VAULT}/settings.json`]: '{"language": "ru", "hooks": {"recap": true}}' })
  expect(await chat.start()).toEqual({
    context: expect.stringContaining('go-ahead'),
    line: 'pk · Задача: Ship refunds · Дальше: Queue them',
  })
  expect((await chat.start('compact')).context).not.toContain('go-ahead')
  vi.stubEnv('PK_RECAP', '0')
  expect((await chat.start('resume')).context).not.toContain('go-ahead')
})

test('a record is asked for once, and not for a version bump, a continued turn or earlier edits', async () => {
  const chat = chatting()
  chat.shop.write({ 'src/x.js': '', 'src/y.js': '' })
  for (const name of ['x', 'y']) utimesSync(join(chat.shop.root, `src/${name}.js`), 1, 1)
  await chat.start()
  await chat.prompt('Bump the version to 1.2.0')
  await chat.edit({ 'package.json': '', 'package-lock.json': '', 'CHANGELOG.md': '', 'src/version.ts': '', 'a.md': '' })
  expect(await chat.stop()).toBeUndefined()
  await chat.prompt('Now split the refund module')
  await chat.prompt('yes')
  await chat.edit(THREE)
  expect(await chat.stop(false)).toBeUndefined()
  const asked = await chat.stop()
  expect(asked).toContain('pk session end --id chat-1')
  await chat.prompt(asked ?? '')
  await chat.start('compact')
  expect(await chat.stop()).toBeUndefined()
  expect(chat.sessionFile()?.request?.text).toBe('Bump the version to 1.2.0 … Now split the refund module')
})

test('a recorded session keeps what it was told, counts it once, and goes on quietly', async () => {
  const chat = chatting()
  await chat.start()
  await chat.prompt(`${RETRY}, as I typed it`)
  await chat.edit(THREE)
  await chat.shop.call('sessionEnd', { done: 'Added retries' })
  expect(await chat.stop()).toBeUndefined()
  expect(await chat.prompt(RETRY)).toBe('')
  await chat.start('compact')
  await chat.prompt(RETRY)
  await chat.shop.call('sessionEnd', { done: 'Tuned them' })
  await chat.end()

  expect([await chat.hits('practice-retry'), await chat.hits('practice-cents')]).toEqual([1, 0])
  expect(JSON.stringify(await chat.shop.call('timeline'))).toContain(
    '"delivered_nodes":["rule-no-console","practice-retry"]',
  )
  expect(Object.values(chat.shop.snapshot()).join()).not.toContain('as I typed it')
  const { context } = await chatting({}, 'chat-2', chat.shop).start()
  expect(context).toContain('Done: Tuned them')
  expect(context).not.toContain('Unfinished')
})

test.for(['shut', 'killed'])('the next start recovers a chat that was %s, with what it was told', async (how) => {
  const client = spawn('sleep', ['60'])
  vi.stubEnv('PK_OWNER_PID', String(client.pid))
  const chat = chatting()
  await chat.start()
  await chat.prompt(`${RETRY}, as I typed it`)
  await chat.shop.call('sessionNote', { text: 'Backoff is in' })
  if (how === 'shut') await chat.end()
  else await (client.kill('SIGKILL') && once(client, 'exit'))
  expect(chat.shop.git('status', '--porcelain')).toBe('')

  const next = await chatting({}, 'chat-2', chat.shop).start()
  client.kill()
  expect(next.line).toContain('Recovered: Backoff is in')
  expect(next.context).toContain('Done: Backoff is in')
  expect(await chat.hits('practice-retry')).toBe(1)
  expect(Object.values(chat.shop.snapshot()).join()).not.toContain('as I typed it')
})

test.for([
  ['my password is hunter22, ok', 'my password is [secret] ok'],
  ['my pw is Tr0ub4dor&3', 'my pw is [secret]'],
  ['pwd: hunter22', 'pwd: [secret]'],
  ['密码是abc12345', '密码是[secret]'],
  ['use 0123456789abcdef0123456789abcdef here', 'use [secret] here'],
  ['the key is missing in src/v2/refund-queue.ts', 'the key is missing in src/v2/refund-queue.ts'],
] as const)('the kept request of "%s"', ([prompt, kept]) => {
  expect(withoutLikelySecrets(prompt)).toBe(kept)
})
