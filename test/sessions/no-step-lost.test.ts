import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { checkoutOf, headOf } from '../../src-main/base/git/checkout'
import { readJournal } from '../../src-main/notes/memory/journal'
import { sessionsByCheckout } from '../../src-main/subjects/sessions/live/other-checkouts'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { recoveredEntry } from '../../src-main/subjects/sessions/recovered-entry'
import { JOURNAL, scratchProject } from '../support/projects'

const FIRST = '# Sessions\n\n## 2026-03-01 — Start\n\n- Done: Set up\n'

beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', '0')
  return () => vi.unstubAllEnvs()
})

function repository() {
  const shop = scratchProject({ [JOURNAL]: FIRST })
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '-A'],
    ['commit', '-m', 'Start'],
  ])
    shop.git(...args)
  const worktree = () => {
    const side = scratchProject()
    shop.git('worktree', 'add', '-b', 'side', side.root)
    return side
  }
  const steps = () => findSessionFile(shop.root, 'a')?.notes.map(({ text }) => text)
  return { ...shop, worktree, steps, added: () => readJournal(shop.read(JOURNAL)).entries.slice(1) }
}

test.each([
  ['sessionEnd', {}],
  ['sessionEnd', { begun: true }],
  ['sessionRecover', { begun: true }],
] as const)('undoing %s with hooks %o merges the steps back, and redoing takes only those', async (name, hooks) => {
  const shop = repository()
  await updateSessionFile(shop.root, 'a', { hooks, note: 'one', request: { text: 'Refunds', raw: false } })
  await shop.call(name)
  const ended = shop.read(JOURNAL)
  await shop.call('sessionNote', { id: 'a', text: 'two' })
  const { change } = await shop.call('undo')
  expect([shop.steps(), shop.read(JOURNAL)]).toEqual([['one', 'two'], FIRST])
  expect(findSessionFile(shop.root, 'a')).toMatchObject({ request: { text: 'Refunds' }, closed: null })
  await shop.call('sessionNote', { id: 'a', text: 'three' })
  await shop.call('undo', { change: change?.id ?? '' })
  expect([shop.steps(), shop.read(JOURNAL)]).toEqual([['two', 'three'], ended])
})

test('an end is not redone once another has recorded its steps', async () => {
  const shop = repository()
  shop.git('checkout', '-b', 'side')
  await shop.call('sessionNote', { id: 'a', text: 'one' })
  await shop.call('sessionEnd')
  const { change } = await shop.call('undo')
  await shop.call('sessionEnd', { next: 'Release' })
  expect(await shop.dispatch('undo', { change: change?.id ?? '' })).toMatchObject({ error: { code: 'conflict' } })
})

test('recovery calls done only the steps of this branch, and names the branch of the rest', async () => {
  const shop = repository()
  await shop.call('sessionNote', { id: 'a', text: 'Kept' })
  shop.git('checkout', '-b', 'feat/таблица')
  await shop.call('sessionNote', { id: 'a', text: 'Dropped' })
  shop.git('checkout', 'main')
  await updateSessionFile(shop.root, 'a', {})
  expect((await shop.call('brief')).brief).toContain('(on feat/таблица) Dropped')
  await shop.call('sessionRecover')
  expect(shop.added()).toMatchObject([{ done: 'Kept', notDone: expect.stringMatching(/feat\/таблица.*Dropped/) }])
  expect((await shop.call('brief')).brief).toMatch(/Not done: .*feat\/таблица.*Dropped/)
})

test.each(['en', 'zh', 'ru'] as const)('the branch is named in %s', (language) => {
  const work = { request: null, notes: ['Dropped'], noteBranches: ['feat'], files: ['a.ts'], here: 'main' }
  const { title, done, notDone, summary } = recoveredEntry(work, language)
  expect(done).not.toMatch(/Dropped|a\.ts/)
  for (const text of [title, notDone, summary]) expect(text).toContain('feat')
})

test.each(['removed', 'deleted'])('the session of a %s worktree is recovered once, and can be undone', async (how) => {
  const shop = repository()
  const side = shop.worktree()
  await side.call('sessionNote', { id: 'ended', text: 'Finished' })
  await side.call('sessionEnd')
  await side.call('sessionNote', { id: 'a', text: 'Halfway' })
  expect(sessionsByCheckout(shop.root)).toMatchObject([
    { root: shop.root, sessionFiles: [] },
    { root: side.root, sessionFiles: [{ id: 'a', branch: 'side' }] },
  ])
  expect((await shop.call('sessionRecover')).recovered).toEqual([])

  if (how === 'removed') shop.git('worktree', 'remove', '--force', side.root)
  else rmSync(side.root, { recursive: true })
  await shop.call('sessionRecover', {}, { dryRun: true })
  expect((await shop.call('sessionList')).sessions[0]).toMatchObject({ state: 'abandoned', notes: ['Halfway'] })
  await shop.call('sessionStart', { id: 'b' })
  expect((await shop.call('sessionRecover')).recovered).toEqual([])
  expect(shop.added()).toMatchObject([{ notDone: expect.stringMatching(/side.*Halfway/) }])
  await shop.call('undo')
  expect(shop.steps()).toEqual(['Halfway'])
})

test('a note is saved when its copy cannot be written, and is copied later', async () => {
  const shop = repository()
  const side = shop.worktree()
  shop.write({ '.git/pk-sessions': 'in the way' })
  expect(await side.call('sessionNote', { id: 'a', text: 'Halfway' })).toMatchObject({ noteCount: 1 })
  rmSync(join(shop.root, '.git/pk-sessions'))
  await updateSessionFile(side.root, 'other', {})
  shop.git('worktree', 'remove', side.root)
  expect((await shop.call('sessionRecover')).recovered).toMatchObject([{ notes: ['Halfway'] }])
})

test('a folder that only claims to be a worktree is none, and a malformed HEAD names no branch', () => {
  const shop = repository()
  const { gitFolder = '' } = checkoutOf(shop.worktree().root) ?? {}
  const stranger = scratchProject({ '.git': `gitdir: ${gitFolder}\n` })
  expect(checkoutOf(stranger.root)?.common).toBe(gitFolder)
  writeFileSync(join(gitFolder, 'HEAD'), 'ref: refs/heads/a\n## Heading\n')
  expect(headOf(stranger.root)).toEqual({ branch: null, commit: null })
})
