import { chmodSync, cpSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { applyChange } from '../../src-main/project/changes/apply'
import { Draft } from '../../src-main/project/changes/draft'
import { pendingRecordPath, writeRecord } from '../../src-main/project/changes/record'
import { ensureLocalFolder } from '../../src-main/project/local-folder'
import { note, scratchFolder, scratchProject, VAULT } from '../support/projects'

const PATH = `${VAULT}/rules/a.md`
const PERSON = { kind: 'person' } as const

async function opened(content: string | Uint8Array) {
  const scratch = scratchProject({ [PATH]: content })
  let { text, revision } = await scratch.call('readNote', { path: PATH })
  const save = async (change: (text: string) => string, dryRun = false) => {
    const answer = await scratch.dispatch('saveNote', { path: PATH, text: change(text), revision }, { dryRun })
    if (answer.ok && !dryRun) [text, revision] = [change(text), answer.value.revision]
    return answer
  }
  return { ...scratch, save }
}

describe('saving', () => {
  const text = '---\r\ntitle: 缓存\n---\r\none\r\ntwo\n'
  test.each<[string, (text: string) => Buffer]>([
    ['UTF-8', (value) => Buffer.from(value)],
    ['a BOM', (value) => Buffer.from(`\uFEFF${value}`)],
    ['UTF-16', (value) => Buffer.from(`\uFEFF${value}`, 'utf16le')],
    ['big-endian UTF-16', (value) => Buffer.from(`\uFEFF${value}`, 'utf16le').swap16()],
  ])('keeps %s, mixed line endings and the mode', async (_, encode) => {
    const { root, save, bytes } = await opened(encode(text))
    chmodSync(join(root, PATH), 0o640)
    await save((old) => old.replace('one', 'one!'))
    expect(bytes(PATH)).toEqual(encode(text.replace('one', 'one!')))
    expect(statSync(join(root, PATH)).mode & 0o777).toBe(0o640)
    expect(readdirSync(join(root, VAULT, 'rules'))).toEqual(['a.md'])
  })

  test('is refused when another program changed the file, even to the same size', async () => {
    const { save, write, read } = await opened('score: 7\n')
    write({ [PATH]: 'score: 8\n' })
    expect(await save((old) => `${old}mine`)).toMatchObject({ ok: false, error: { code: 'conflict', file: PATH } })
    expect(read(PATH)).toBe('score: 8\n')
  })

  test('never rewrites a file that is not UTF-8', async () => {
    const original = Buffer.from('\xcf\xf0\xe8\xe2\xe5\xf2', 'latin1')
    const { save, bytes } = await opened(original)
    expect(await save((old) => `${old}!`)).toMatchObject({ ok: false, error: { code: 'encoding' } })
    expect(bytes(PATH)).toEqual(original)
  })

  test('reaches nothing outside the vault', async () => {
    const { root, dispatch } = scratchProject({ ...note('rule', 'a'), 'README.md': 'x' })
    symlinkSync(scratchFolder(), join(root, VAULT, 'out'))
    symlinkSync('../README.md', join(root, VAULT, 'link.md'))
    for (const path of ['README.md', `${VAULT}/../README.md`, '../x.md', `${VAULT}/out/x.md`, `${VAULT}/link.md`]) {
      const answer = await dispatch('saveNote', { path, text: 'y', revision: null })
      expect(answer).toMatchObject({ ok: false, error: { code: 'outside-project' } })
    }
  })

  test('a dry run gives the diff and writes nothing', async () => {
    const { save, read, exists } = await opened('one\n')
    const answer = await save(() => 'two\n', true)
    expect(answer).toMatchObject({ value: { change: { id: null, versions: [{ before: 'one\n', after: 'two\n' }] } } })
    expect([read(PATH), exists('.pk-local')]).toEqual(['one\n', false])
  })
})

describe('undo', () => {
  test('reverts a run of autosaves at once, and can itself be undone', async () => {
    const { save, call, read, dispatch } = await opened('a')
    await save((old) => `${old}b`)
    await save((old) => `${old}c`)
    const { change } = await call('undo')
    expect(read(PATH)).toBe('a')
    expect(await dispatch('undo')).toMatchObject({ error: { code: 'not-found' } })
    await call('undo', { change: change?.id ?? '' })
    expect(read(PATH)).toBe('abc')
  })

  test('never overwrites bytes that the change did not write', async () => {
    const { save, write, read, dispatch } = await opened('a')
    await save(() => 'b')
    write({ [PATH]: 'theirs' })
    expect(await dispatch('undo')).toMatchObject({ error: { code: 'conflict' } })
    expect(read(PATH)).toBe('theirs')
  })
})

describe('a change of several files', () => {
  const OTHER = `${VAULT}/rules/b.md`

  function planned() {
    const scratch = scratchProject({ [PATH]: 'a', [OTHER]: 'b' })
    const draft = new Draft(scratch.root)
    draft.write(PATH, 'A')
    draft.write(OTHER, 'B')
    ensureLocalFolder(scratch.root)
    const change = draft.finish('Two files')
    /** The state that a process killed between its two renames leaves. */
    const interrupt = () => {
      writeRecord(scratch.root, pendingRecordPath(scratch.root), {
        ...change,
        id: '1',
        at: '2026-03-04',
        actor: PERSON,
      })
      scratch.write({ [PATH]: 'A' })
    }
    return { ...scratch, change, interrupt, both: () => scratch.read(PATH) + scratch.read(OTHER) }
  }

  test('writes none when one of them changed meanwhile', () => {
    const { root, change, write, both } = planned()
    write({ [OTHER]: 'theirs' })
    expect(() => applyChange(root, change, PERSON)).toThrow('changed by another program')
    expect(both()).toBe('atheirs')
    expect(readdirSync(join(root, VAULT, 'rules'))).toEqual(['a.md', 'b.md'])
  })

  test('is finished by the next read after a crash', async () => {
    const { interrupt, call, both } = planned()
    interrupt()
    await call('status')
    expect(both()).toBe('AB')
  })

  test('is rolled back after a crash when someone edited the rest since', async () => {
    const { interrupt, call, both, write } = planned()
    interrupt()
    write({ [OTHER]: 'theirs' })
    await call('status')
    expect(both()).toBe('atheirs')
  })

  test('is not replayed from a record that came with a copy of the project', async () => {
    const original = planned()
    original.interrupt()
    const copy = scratchProject()
    cpSync(original.root, copy.root, { recursive: true })
    writeFileSync(join(copy.root, PATH), 'A')
    await copy.call('status')
    expect(copy.read(OTHER)).toBe('b')
  })
})
