import { readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { asJson } from '../../src-main/faces/hooks/answer'
import { indexerStarted } from '../../src-main/subjects/hooks/marks'
import { lateAnswer } from '../../src-main/subjects/hooks/unanswered'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { scratchFolder } from '../support/projects'
import { chatIn, contextOf, RETRY, shopProject } from './support'

afterEach(() => vi.unstubAllEnvs())

function shopWithOwnCache() {
  const cache = scratchFolder()
  vi.stubEnv('PK_CACHE_DIR', cache)
  const shop = shopProject()
  const chat = { client: 'claude', id: 'chat-1' } as const
  const prompt = async () => (await shop.call('hookPrompt', { ...chat, prompt: 'Hello' })).context ?? ''
  return { ...shop, cache, chat, prompt }
}

test('hooks that have no time at all say what they left undone, start no second indexer, and the brief still comes', async () => {
  const shop = shopWithOwnCache()
  indexerStarted(shop.root).set()
  const late = chatIn(shop.root, 'claude', 'chat-1', { PK_HOOK_DEADLINE_MS: '1' })
  const [start, prompt, edit, stop] = await Promise.all([
    late.start(),
    late.prompt(RETRY),
    late.edit('money.js'),
    late.stop(),
  ])
  expect([start, prompt, edit].map(contextOf)).toEqual(
    ['not ready yet', 'pk preflight', 'pk check'].map((words) => expect.stringContaining(words)),
  )
  expect(stop).toEqual({ systemMessage: expect.stringContaining('no time to check') })
  expect(findSessionFile(shop.root, 'chat-1')).toBeUndefined()

  expect(await shop.prompt()).toMatch(/Queue them.*skips redaction/s)
  expect(await shop.prompt()).toBe('')
  // An indexer would have cleared it.
  expect(indexerStarted(shop.root).isSet).toBe(true)
})

test('the brief is owed when the start hook never ran, and again when it was late after a compaction', async () => {
  const shop = shopWithOwnCache()
  // Copilot's first prompt comes before its start.
  expect(await shop.prompt()).toBe('')
  await shop.call('hookTurnEnd', { ...shop.chat, mayAsk: true })
  expect(await shop.prompt()).toContain('Queue them')

  lateAnswer({ ...shop.chat, kind: 'start' })
  expect(await shop.prompt()).toMatch(/Queue them.*skips redaction/s)
  expect(await shop.prompt()).toBe('')
})

test('another indexer may start when the last has finished, or has been silent for a minute', async () => {
  const shop = shopWithOwnCache()
  const mayStart = () => indexerStarted(shop.root).set()
  expect([mayStart(), mayStart()]).toEqual([true, false])
  await shop.call('hookIndex')
  expect([mayStart(), mayStart()]).toEqual([true, false])
  const earlier = new Date(Date.now() - 61_000)
  for (const name of readdirSync(join(shop.cache, 'marks')))
    utimesSync(join(shop.cache, 'marks', name), earlier, earlier)
  expect([mayStart(), mayStart()]).toEqual([true, false])
})

test('a system that cannot load SQLite is told so at the start, and only there', async () => {
  const shop = shopWithOwnCache()
  const fault = `process.dlopen = () => { throw new Error("version GLIBC_2.34 not found") }`
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fault)}`
  const chat = chatIn(shop.root, 'claude', 'chat-1', { NODE_OPTIONS })
  const [start, prompt] = await Promise.all([chat.start(), chat.prompt(RETRY)])
  expect([start.systemMessage, prompt]).toEqual([expect.stringContaining('GLIBC_2.34'), undefined])
})

test('on Windows an answer is ASCII, and means the same', () => {
  const answer = { context: 'Вернуть 退款 🙂 \\u' }
  expect(asJson(answer, 'win32')).toMatch(/^[ -~]+$/)
  expect(JSON.parse(asJson(answer, 'win32'))).toEqual(answer)
})
