import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { applyChange } from '../../src-main/project/changes/apply'
import { applyDelta, deltaOf } from '../../src-main/project/changes/delta'
import { writeRecord } from '../../src-main/project/changes/record'
import { ensureLocalFolder } from '../../src-main/project/local-folder'
import { JOURNAL, scratchProject } from '../support/projects'

const actor = { kind: 'person' } as const
const LONG = Array.from({ length: 5000 }, (_, n) => `Строка ${n}\r\n`).join('')

function logged(text: string) {
  const shop = scratchProject({ [JOURNAL]: text })
  ensureLocalFolder(shop.root)
  const folder = join(shop.root, '.pk-local/undo')
  const put = (after: string) => {
    const files = [{ path: JOURNAL, before: shop.bytes(JOURNAL), after: Buffer.from(after) }]
    applyChange(shop.root, { title: 'Edit', files }, actor)
  }
  const size = () => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  return { ...shop, folder, put, size }
}

test('a delta gives back any bytes', () => {
  let seed = 14
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit
  const bytes = () => Buffer.from(Array.from({ length: below(40) }, () => [10, 10, 13, 0, 97, 255][below(6)]))
  for (let round = 0; round < 2000; round++) {
    const [base, wanted] = [bytes(), bytes()]
    expect(applyDelta(base, deltaOf(base, wanted)).equals(wanted)).toBe(true)
  }
})

test('edits at both ends of a long file make a small record, which restores its bytes', async () => {
  const shop = logged(`old\n${LONG}old`)
  shop.put(`new\n${LONG}new`)
  expect(shop.size()).toBeLessThan(500)
  await shop.call('undo')
  expect(shop.read(JOURNAL)).toBe(`old\n${LONG}old`)
})

test('the log stays within 16 MiB', () => {
  const shop = logged('')
  for (const letter of 'abcdef') shop.put(letter.repeat(3 * 2 ** 20))
  expect(shop.size()).toBeLessThan(16 * 2 ** 20)
  expect(readdirSync(shop.folder)).toHaveLength(3)
})

test('a record that holds whole files, as earlier releases wrote it, is undone', async () => {
  const shop = logged('after')
  const files = [{ path: JOURNAL, before: Buffer.from('before'), after: Buffer.from('after') }]
  writeRecord(shop.root, join(shop.folder, 'a-1.json'), { id: 'a-1', at: '', actor, title: 'Edit', files })
  await shop.call('undo')
  expect(shop.read(JOURNAL)).toBe('before')
})
