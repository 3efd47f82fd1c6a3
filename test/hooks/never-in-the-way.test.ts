import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { withIndexerLock, withSessionLock } from '../../src-main/project/changes/lock'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { note, scratchFolder, VAULT } from '../support/projects'
import { chatIn, contextOf, RETRY, runHook, shopProject } from './support'

const SILENT = { status: 0, stdout: '', stderr: '' }

function indexIn(cache: string) {
  const name = readdirSync(join(cache, 'index')).find((file) => file.endsWith('.sqlite'))
  const database = new Database(join(cache, 'index', name ?? ''))
  onTestFinished(() => void database.close())
  return database
}

/** Resolves when the detached build has stored every file and let go of its lock. */
async function builtIndex(root: string, cache: string, files: number) {
  await expect.poll(() => indexIn(cache).prepare('SELECT count(*) FROM files').pluck().get()).toBeGreaterThan(files)
  await expect.poll(() => withIndexerLock(root, () => Promise.resolve('free'))).toBe('free')
}

test('no vault, bad input and a wrong name all exit 0 and make nothing', async () => {
  const cwd = scratchFolder()
  const start = ['claude', 'SessionStart']
  const inputs = [JSON.stringify({ session_id: 's', cwd }), '{"cwd":"/no/such/folder"}', '', '[1]', '{"a":}']
  const [misnamed, ...results] = await Promise.all([
    runHook(['claude', 'Start'], '{}'),
    ...inputs.map((input) => runHook(start, input, { cwd })),
  ])
  expect(results).toEqual(inputs.map(() => SILENT))
  expect(misnamed).toEqual({ ...SILENT, stderr: expect.stringContaining('no hook "claude Start"') })
  expect(readdirSync(cwd)).toEqual([])
})

test('with standard input left open it answers a whole payload, and gives up on half of one', async () => {
  const shop = shopProject()
  const payload = JSON.stringify({ session_id: '../a b', cwd: shop.root, prompt: RETRY })
  const send = (input: string) => runHook(['codex', 'UserPromptSubmit'], input, { close: false })
  const [whole, half] = await Promise.all([send(payload), send(payload.slice(0, 20))])
  expect(whole).toMatchObject({ status: 0, stdout: expect.stringContaining('twice as long') })
  expect(half).toEqual(SILENT)
  expect(readdirSync(join(shop.root, '.pk-local/sessions'))).toEqual([expect.stringMatching(/^codex-\w+\.json$/)])
})

test('broken notes, settings and session file, and locks on the index and the sessions, cost no match', async () => {
  const shop = shopProject({
    [`${VAULT}/practices/broken.md`]: '---\nid: [\n',
    [`${VAULT}/settings.json`]: '{',
    [`${VAULT}/evidence-policy.json`]: '{',
  })
  const cache = join(shop.root, '../cache')
  const chat = chatIn(shop.root, 'claude', 'chat-1', { PK_CACHE_DIR: cache })
  expect(contextOf(await chat.start())).toContain('Queue them')

  indexIn(cache).exec('BEGIN EXCLUSIVE')
  shop.write(note('practice', 'practice-new', { title: 'Paginate order lists with cursors' }))
  const locked = await withSessionLock(shop.root, () => chat.prompt('Paginate order lists with cursors'))
  expect(contextOf(locked)).toContain('practice-new')

  shop.write({ '.pk-local/sessions/chat-1.json': '{"notes": ["mine"' })
  expect(contextOf(await chat.start('compact'))).toMatch(/Queue them/)
  expect(shop.read('.pk-local/sessions/chat-1.json')).toBe('{"notes": ["mine"')
})

test('a cold index is left to a detached build, and the brief comes with the next prompt', async () => {
  const shop = shopProject()
  for (let n = 0; n < 760; n++) shop.write(note('context', `context-${n}`, {}, ''))
  const cache = join(shop.root, '../cache')
  const chat = chatIn(shop.root, 'claude', 'chat-1', { PK_CACHE_DIR: cache })
  expect(contextOf(await chat.start())).toContain('not ready yet')
  expect(findSessionFile(shop.root, 'chat-1')).toBeDefined()

  await builtIndex(shop.root, cache, 764)
  expect(contextOf(await chat.prompt(RETRY))).toMatch(/Your session: chat-1.*skips redaction.*twice as long/s)
  expect(await chat.prompt(RETRY)).toBeUndefined()
})

test('a second build of the index gives way to the first', async () => {
  const shop = shopProject()
  expect(await withIndexerLock(shop.root, () => shop.call('hookIndex'))).toEqual({ built: false })
  expect(await shop.call('hookIndex')).toEqual({ built: true })
})

test('the deadline ends synchronous work that would never return', async () => {
  // Stands for a disk that takes for ever to list the vault. The detached build is spared.
  const stall = `
    import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    const { readdirSync } = fs
    fs.readdirSync = (path, ...rest) => {
      if (path.endsWith('practices') && process.argv[3] !== 'index') {
        fs.writeFileSync(path + '/../../stalled', '')
        for (;;);
      }
      return readdirSync(path, ...rest)
    }
    syncBuiltinESMExports()`
  const shop = shopProject()
  const cache = join(shop.root, '../cache')
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(stall)}`
  // On a busy machine the deadline can come before the stall does.
  for (let ms = 1000; !existsSync(join(shop.root, 'stalled')); ms *= 2) {
    const env = { PK_CACHE_DIR: cache, PK_HOOK_DEADLINE_MS: String(ms), NODE_OPTIONS }
    expect(contextOf(await chatIn(shop.root, 'gemini', `chat-${ms}`, env).start())).toContain('not ready yet')
  }
  await builtIndex(shop.root, cache, 4)
})
