import { expect, test } from 'vitest'
import { applyChange } from '../../src-main/project/changes/apply'
import { Draft } from '../../src-main/project/changes/draft'
import { withProjectLock } from '../../src-main/project/changes/lock'
import { unlessSessionsMoved } from '../../src-main/subjects/changes/run-write'
import { currentSession, findSessionFile, removeSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { scratchFolder } from '../support/projects'

test('a session file is updated while the project is locked, and keeps no secret', async () => {
  const root = scratchFolder()
  const request = { text: 'use password: hunter2', raw: true }
  await withProjectLock(root, () => updateSessionFile(root, 'a', { request, note: 'one' }, { waitMs: 0 }))
  expect(findSessionFile(root, 'a')?.notes).toMatchObject([{ text: 'one' }])
  expect(JSON.stringify(findSessionFile(root, 'a'))).not.toContain('hunter2')
})

test('a session is found by its owner, and never guessed among several', async () => {
  const root = scratchFolder()
  const owner = (pid: number) => ({ pid, started: '1', host: 'desk' })
  await updateSessionFile(root, 'a', { owner: owner(1) })
  await updateSessionFile(root, 'b', { owner: owner(2) })
  expect(currentSession({ root }, { owner: owner(2) })?.id).toBe('b')
  expect(currentSession({ root }, { owner: owner(3) })).toBeUndefined()
  expect(() => currentSession({ root })).toThrow('a, b')
})

test('a note that arrives after a removal was planned is kept', async () => {
  const root = scratchFolder()
  await updateSessionFile(root, 'a', { note: 'one' })
  const draft = new Draft(root)
  removeSessionFile(draft, 'a')
  const change = draft.finish('End')
  await updateSessionFile(root, 'a', { note: 'two' })
  expect(await unlessSessionsMoved(root, change, () => applyChange(root, change, { kind: 'person' }))).toBeUndefined()
  expect(findSessionFile(root, 'a')?.notes.map(({ text }) => text)).toEqual(['one', 'two'])
})
