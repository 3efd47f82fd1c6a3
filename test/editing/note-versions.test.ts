import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { note, profile, scratchFolder, scratchProject, VAULT } from '../support/projects'

const PATH = `${VAULT}/rules/a.md`
const daysOn = (days: number) => ({ now: new Date(Date.now() + days * 86_400_000) })

function openNote() {
  const scratch = scratchProject({ ...profile(), ...note('rule', 'a', {}, 'first') })
  async function save(from: string, to: string) {
    const { text, revision } = await scratch.call('readNote', { path: PATH })
    await scratch.call('saveNote', { path: PATH, text: text.replace(from, to), revision })
  }
  async function history(path = PATH, options = {}) {
    const { versions } = await scratch.call('noteVersions', { path }, options)
    const read = await Promise.all(versions.map(({ id }) => scratch.call('noteVersion', { path, id })))
    return read.map(({ text }) => text)
  }
  const lastLines = async (options = {}) => (await history(PATH, options)).map((text) => text.trim().split('\n').at(-1))
  return { ...scratch, save, history, lastLines }
}

test('a save that another program replaces is kept for 30 days, and saves that only add are one', async () => {
  const { save, write, lastLines } = openNote()
  await save('first', 'first and')
  await save('and', 'and more')
  await save('more', 'less')
  write(note('rule', 'a', {}, 'theirs'))
  expect(await lastLines(daysOn(29))).toEqual(['first and less', 'first and more', 'first'])
  expect(await lastLines(daysOn(31))).toEqual([])
})

test('a version from before a rename is restored under the new id', async () => {
  const { save, call, history, read } = openNote()
  await save('first', 'second')
  const { path } = await call('rename', { id: 'a', newId: 'b' })
  expect((await history(path)).at(-1)).toBe(read(path).replace('second', 'first'))
})

test('a note keeps its newest 200 versions, and old ones leave the disk', async () => {
  const { root, call } = openNote()
  const keep = (text: string, options = {}) => call('keepNoteVersion', { path: PATH, text, source: 'unsaved' }, options)
  for (let n = 0; n < 203; n++) await keep(`text ${n}`)
  const { versions } = await call('noteVersions', { path: PATH })
  expect(versions).toHaveLength(200)
  expect(await call('noteVersion', { path: PATH, id: versions[199].id })).toMatchObject({ text: 'text 3' })
  await keep('much later', daysOn(31))
  expect(readdirSync(join(root, '.pk-local/versions'))).toHaveLength(1)
})

test('versions are of notes only, and are not written through a link', async () => {
  const { root, write, dispatch, save, read } = openNote()
  const elsewhere = scratchFolder()
  const refused = { error: { code: 'outside-project' } }
  expect(await dispatch('keepNoteVersion', { path: 'README.md', text: 'x', source: 'found' })).toMatchObject(refused)
  write({ '.pk-local/.gitignore': '*\n' })
  symlinkSync(elsewhere, join(root, '.pk-local/versions'))
  await save('first', 'second')
  expect(read(PATH)).toContain('second')
  expect(await dispatch('noteVersions', { path: PATH })).toMatchObject(refused)
  expect(readdirSync(elsewhere)).toEqual([])
})
