import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { chatIn, contextOf, requestIn, RETRY, runHook, shopProject } from './support'

const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`

function everyByteUnder(...folders: string[]) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  )
  return files
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'latin1'))
    .join('\n')
}

test.for([
  ['claude', 'UserPromptSubmit'],
  ['codex', 'UserPromptSubmit'],
  ['gemini', 'BeforeAgent'],
] as const)('a whole chat in %s, and the next one', async ([client, promptEvent]) => {
  const shop = shopProject()
  const cache = join(shop.root, '../cache')
  const chat = chatIn(shop.root, client, 'chat-1', { PK_CACHE_DIR: cache })

  const started = await chat.start()
  expect(started).toEqual({
    systemMessage: 'pk · Task: Ship refunds · Next: Queue them',
    hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: expect.any(String) },
  })
  expect(contextOf(started)).toMatch(/Your session: chat-1.*Queue them.*skips redaction/s)

  const echoed = client === 'gemini' ? `<hook_context>${contextOf(started)}</hook_context>\n\n` : ''
  const prompted = await chat.prompt(`${echoed}${RETRY}, using ${TOKEN}; the password is hunter22`)
  expect(prompted).toEqual({
    hookSpecificOutput: { hookEventName: promptEvent, additionalContext: expect.stringContaining('twice as long') },
  })

  shop.write({ 'src/money.js': "console.log('old')\nconsole.log('new')\n" })
  const edited = contextOf(await chat.edit('money.js'))
  expect(edited).toContain('Floats lose cents')
  expect(edited.match(/src\/money.js:\d breaks .*/g)).toEqual([
    'src/money.js:2 breaks rule-no-console: Console output skips redaction.',
  ])

  shop.write({ 'src/by-shell.js': '', 'src/by-shell-too.js': '' })
  expect(await chat.stop()).toEqual(requestIn(client, expect.stringContaining('--id chat-1')))

  const before = shop.snapshot({ generated: true })
  expect(await chat.end()).toBeUndefined()
  const next = contextOf(await chatIn(shop.root, client, 'chat-2', { PK_CACHE_DIR: cache }).start())
  expect(next).toContain(`- chat-1 (unclosed, ${client}, on main`)
  expect(next).toContain(`Request: ${RETRY}, using [secret]`)
  expect(next).toContain('Files: src/money.js, src/by-shell-too.js, src/by-shell.js')
  expect(shop.snapshot({ generated: true })).toEqual(before)
  expect(shop.git('status', '--porcelain')).not.toContain('.p')
  expect(findSessionFile(shop.root, 'chat-1')?.delivered).toEqual([
    'rule-no-console',
    'practice-retry',
    'practice-cents',
  ])
  expect(everyByteUnder(shop.root, cache)).not.toMatch(new RegExp(`${TOKEN}|hunter22`))
})

test.for([
  ['cursor', 'additional_context', { followup_message: expect.stringContaining('record') }],
  ['copilot', 'additionalContext', { decision: 'block', reason: expect.stringContaining('record') }],
] as const)('%s gets flat answers', async ([client, key, asking]) => {
  const shop = shopProject()
  const chat = chatIn(shop.root, client, 'chat-1')
  expect(await chat.start()).toEqual({ [key]: expect.stringContaining('Your session: chat-1') })
  expect(await chat.edit('money.js')).toEqual({ [key]: expect.stringContaining('Floats lose cents') })
  shop.write({ 'src/a.js': '', 'src/b.js': '' })
  expect(await chat.stop({})).toEqual(asking)
})

test('of two hooks that run at once for one event, one answers', async () => {
  const shop = shopProject()
  const chat = chatIn(shop.root, 'claude', 'chat-1')
  const payload = { conversation_id: 'chat-2', cursor_version: '3.0', workspace_roots: [shop.root] }
  const [starts, cursors] = await Promise.all([
    Promise.all([chat.start(), chat.start()]),
    Promise.all([
      runHook(['cursor', 'sessionStart'], JSON.stringify(payload)),
      runHook(['claude', 'SessionStart'], JSON.stringify(payload)),
    ]),
  ])
  expect(starts.filter(Boolean)).toHaveLength(1)
  expect(cursors.filter(({ stdout }) => stdout.startsWith('{"additional_context"'))).toHaveLength(1)
  expect((await Promise.all([chat.prompt(RETRY), chat.prompt(RETRY)])).filter(Boolean)).toHaveLength(1)
})
