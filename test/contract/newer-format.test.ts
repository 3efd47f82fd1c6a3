import { expect, test } from 'vitest'
import { DEMO, scratchProject, VAULT } from '../support/projects'

// A later release may also change what the other keys hold.
const SETTINGS = { [`${VAULT}/settings.json`]: '\uFEFF{ "format": 2, "lint": ["strict"] }' }

test('a vault of a newer format is read, with a message, and never written', async () => {
  const { pk, call, dispatch, snapshot } = scratchProject(SETTINGS, DEMO)
  const before = snapshot({ generated: true })
  const { items } = await call('outline')
  const { id, path } = items.find(({ type, maturity }) => type === 'rule' && maturity === 'stable')

  expect(pk('show', id)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(id),
    stderr: expect.stringMatching(/format 2.*read-only\. Update pk/),
  })
  for (const args of [['archive', id], ['graph'], ['session', 'end', '--done', 'Something'], ['verify', id]]) {
    expect(pk(...args, '--json').json().error, args[0]).toMatchObject({ message: expect.stringContaining('format 2') })
  }
  const { text, revision, editable, locked } = await call('readNote', { path })
  expect([editable, locked]).toEqual([false, expect.stringContaining('format 2')])
  expect(await dispatch('saveNote', { path, text: `${text}more`, revision })).toMatchObject({
    error: { code: 'refused' },
  })
  expect(snapshot({ generated: true })).toEqual(before)
})

test('the format counts in every spelling that the settings accept', async () => {
  const { dispatch } = scratchProject({ [`${VAULT}/settings.json`]: '{ "Format": 2 }' }, DEMO)
  expect(await dispatch('sessionEnd', { done: 'Something' })).toMatchObject({ error: { code: 'refused' } })
})
