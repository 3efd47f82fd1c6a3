import { expect, test } from 'vitest'
import { applyChange } from '../../src-main/project/changes/apply'
import { Draft } from '../../src-main/project/changes/draft'
import { withProjectLock } from '../../src-main/project/changes/lock'
import { unlessMarkersMoved } from '../../src-main/subjects/changes/run-write'
import { currentSession, findMarker, removeMarker } from '../../src-main/subjects/sessions/live/session-files'
import { updateMarker } from '../../src-main/subjects/sessions/live/update'
import { scratchFolder } from '../support/projects'

test('a marker is updated while the project is locked, and keeps no secret', async () => {
  const root = scratchFolder()
  const request = { text: 'use password: hunter2', raw: true }
  await withProjectLock(root, () => updateMarker(root, 'a', { request, note: 'one' }, { waitMs: 0 }))
  expect(findMarker(root, 'a')?.notes).toMatchObject([{ text: 'one' }])
  expect(JSON.stringify(findMarker(root, 'a'))).not.toContain('hunter2')
})

test('a session is found by its owner, and never guessed among several', async () => {
  const root = scratchFolder()
  const owner = (pid: number) => ({ pid, started: '1', host: 'desk' })
  await updateMarker(root, 'a', { owner: owner(1) })
  await updateMarker(root, 'b', { owner: owner(2) })
  expect(currentSession({ root }, { owner: owner(2) })?.id).toBe('b')
  expect(currentSession({ root }, { owner: owner(3) })).toBeUndefined()
  expect(() => currentSession({ root })).toThrow('a, b')
})

test('a note that arrives after a removal was planned is kept', async () => {
  const root = scratchFolder()
  await updateMarker(root, 'a', { note: 'one' })
  const draft = new Draft(root)
  removeMarker(draft, 'a')
  const change = draft.finish('End')
  await updateMarker(root, 'a', { note: 'two' })
  expect(await unlessMarkersMoved(root, change, () => applyChange(root, change, { kind: 'person' }))).toBeUndefined()
  expect(findMarker(root, 'a')?.notes.map(({ text }) => text)).toEqual(['one', 'two'])
})
