import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withDefaults } from '../../src-main/notes/note'
import { findDuplicatePairs, findRepeats } from '../../src-main/notes/vault/duplicates'
import { NoteSet } from '../../src-main/notes/vault/note-set'
import { Vault } from '../../src-main/notes/vault/vault'

const node = (id: string, fields) => withDefaults({ id, path: `v/practices/${id}.md`, ...fields })
const vaultOf = (notes) => new Vault(new NoteSet(notes))

test('keyword pairs are those that comparing every note with every other finds', async () => {
  const words = Array.from({ length: 24 }, (_, n) => `w${n}`)
  const variants = fc.tuple(fc.subarray(words), fc.array(fc.subarray(words, { maxLength: 3 }), { maxLength: 6 }))
  await fc.assert(
    fc.property(variants, ([base, toggles]) => {
      const sets = toggles.map((toggled) => new Set(base).symmetricDifference(new Set(toggled)))
      const expected = sets.flatMap((a, i) =>
        sets.flatMap((b, j) => (i < j && a.intersection(b).size / a.union(b).size >= 0.8 ? [`n${i} n${j}`] : [])),
      )
      const pairs = findDuplicatePairs(vaultOf(sets.map((set, n) => node(`n${n}`, { keywords: [...set] }))))
      expect(pairs.map(({ note, other }) => `${note.id} ${other.id}`)).toEqual(expected)
    }),
    { seed: 7, numRuns: 1000 },
  )
})

test('thousands of copies give a few pairs each, and none is left out', () => {
  const pairs = findDuplicatePairs(vaultOf(Array.from({ length: 3000 }, (_, n) => node(`n${n}`, { title: 'Same' }))))
  expect(pairs.length).toBeLessThanOrEqual(5 * 3000)
  expect(new Set(pairs.flatMap(({ note, other }) => [note.id, other.id])).size).toBe(3000)
})

test('a new note is found to repeat a rejected one, in any script', () => {
  const vault = vaultOf([
    node('a', { summary: '使用队列。', review_status: 'rejected' }),
    node('b', { summary: 'Other' }),
  ])
  expect(findRepeats(vault, node('new', { summary: '使用队列' }))).toMatchObject([
    { other: { id: 'a' }, reason: 'same-summary' },
  ])
  expect(findRepeats(vault, node('new', { summary: '使用队列', type: 'rule' }))).toEqual([])
})
