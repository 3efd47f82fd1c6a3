import { expect, test } from 'vitest'
import { connectionsOf } from '../../src-main/subjects/graph/drawing'
import { note } from '../support/projects'
import { INCUBATING, option, vaultWith } from './support'

const PENDING = { ...INCUBATING, review_status: 'pending' }
const sum = (factor: number, rest = '') => ({
  'sum.ts': `export function sum(n: number) {\n  return n * ${factor}\n}\n${rest}`,
})
const stale = (what: string) => ({ code: 'stale', message: expect.stringContaining(what) as string })

/** The usual decision on an item, with the revisions that review shows now. */
async function asShown(vault: ReturnType<typeof vaultWith>, id: string) {
  const { actions, shown } = (await vault.call('review')).items.find(({ ids }) => ids[0] === id)!
  return { ...actions[0]!, shown }
}

test('code that changed again is not verified, and a change elsewhere in its file does not matter', async () => {
  const vault = vaultWith({ ...sum(1), ...note('rule', 'r', { source_evidence: [{ path: 'sum.ts', symbol: 'sum' }] }) })
  await vault.call('verify', { id: 'r' })
  vault.write(sum(2))
  const first = await asShown(vault, 'r')
  vault.write(sum(3))
  await expect(vault.call('decide', { decisions: [first] })).rejects.toMatchObject(stale('sum.ts#sum'))
  await expect(vault.call('verify', { id: 'r', shown: first.shown })).rejects.toMatchObject(stale('sum.ts#sum'))
  expect((await vault.call('drift')).drifted).toHaveLength(1)

  const second = await asShown(vault, 'r')
  vault.write(sum(3, 'export const other = 1\n'))
  await vault.call('decide', { decisions: [second] })
  expect((await vault.call('drift')).drifted).toEqual([])
})

test.each([
  ['its text', note('practice', 'p', { ...PENDING, title: 'Other words' }), '/p.md'],
  ['an option', option('a', 10, { ...PENDING, practice: 'p' }), '/a.md'],
  ['a new option', option('b', 99, { ...PENDING, practice: 'p' }), '/b.md'],
  ["an option's code", sum(2), 'sum.ts'],
])('a practice is not accepted after a change to %s', async (_what, files, named) => {
  const own = option('a', 80, { ...PENDING, practice: 'p', source_evidence: ['sum.ts'] })
  const vault = vaultWith({ ...sum(1), ...note('practice', 'p', PENDING), ...own })
  const decision = await asShown(vault, 'p')
  expect((await vault.call('decisionBasis', { action: 'accept', id: 'p' })).shown).toEqual(decision.shown)
  vault.write(files)
  await expect(vault.call('decide', { decisions: [decision] })).rejects.toMatchObject(stale(named))
  expect((await vault.node('p')).maturity).toBe('incubating')
  await vault.call('decide', { decisions: [await asShown(vault, 'p')] })
  expect((await vault.node('a')).maturity).toBe('stable')
})

test('a forced edit replaces only the text that was shown', async () => {
  const vault = vaultWith(note('rule', 'r', { title: 'First' }))
  const { id } = await vault.propose('r', { title: 'Proposed' })
  vault.write(note('rule', 'r', { title: 'Second' }))
  const { shown } = await asShown(vault, id)
  vault.write(note('rule', 'r', { title: 'Third' }))
  await expect(vault.call('accept', { id, force: true, shown })).rejects.toMatchObject(stale('/r.md'))
})

test('of two edits of one field, one stays in review while the rest of the batch goes through', async () => {
  const vault = vaultWith({ ...note('rule', 'r'), ...note('rule', 'new', PENDING) })
  const [one, two] = [await vault.propose('r', { title: 'One' }), await vault.propose('r', { title: 'Two' })]
  const decisions = await Promise.all([one.id, two.id, 'new'].map((id) => asShown(vault, id)))
  await expect(vault.call('decide', { decisions })).rejects.toMatchObject({ code: 'conflict' })
  expect((await vault.call('decide', { decisions, leaveMisfits: true })).skipped).toMatchObject([{ id: two.id }])
  expect((await vault.node('r')).title).toBe('One')
  expect((await vault.call('review')).items).toMatchObject([{ ids: [two.id, 'r'], conflicts: ['title'] }])
})

test('accepting tracks a cited file, and health counts what is left untracked', async () => {
  const cites = { source_evidence: ['sum.ts', 'gone.ts'] }
  const vault = vaultWith({
    ...sum(1),
    ...note('rule', 'new', { ...PENDING, ...cites }),
    ...note('rule', 'old', cites),
  })
  await vault.call('accept', { id: 'new' })
  vault.write(sum(2))
  expect((await vault.call('overview')).counts).toMatchObject({ drifted: 1 })
  expect(await vault.call('untrackedCitations')).toEqual({ count: 1 })
  await vault.call('verifyAll')
  expect((await vault.call('overview')).counts).toMatchObject({ drifted: 1 })
  expect(await vault.call('untrackedCitations')).toEqual({ count: 0 })
})

test('triggers are counted against the files of today, and their code is literal', async () => {
  const vault = vaultWith({
    'src/a.ts': 'log(a.b)\n',
    'src/b.ts': 'log(axb)\n',
    'src/old/c.ts': 'log(a.b)\n',
    ...sum(1),
  })
  const reach = await vault.call('triggerReach', { paths: ['src/'], except: ['src/old/'], code: ['log(a.b'] })
  expect(reach).toEqual({ files: 2, places: 1 })
  expect(await vault.call('triggerReach', { paths: [], except: [], code: ['log('] })).toEqual({ files: 4, places: 3 })
})

test('a retired rule governs nothing and a retired practice recommends nothing, in every answer', async () => {
  const vault = vaultWith({
    ...note('practice', 'http', { rules: ['r'] }),
    ...note('rule', 'r', { applies_to: ['http'] }),
    ...option('a', 50),
    ...option('b', 93, PENDING),
  })
  const drawing = () => vault.call('drawing', { layers: [] })
  const toRule = async () => connectionsOf(await drawing(), 'http').filter(({ other }) => other.id === 'r')
  expect(await toRule()).toMatchObject([{ relation: 'governed_by' }])
  expect((await vault.call('nodeDetails', { id: 'a' })).options).toMatchObject([
    { id: 'a', recommended: true, heldBack: false },
    { id: 'b', recommended: false, heldBack: true },
  ])
  await vault.call('reject', { id: 'r' })
  expect(await toRule()).toMatchObject([{ relation: 'lapsed' }])

  await vault.call('archive', { id: 'http' })
  expect((await vault.call('status')).recommendedOptions).toEqual([])
  expect((await drawing()).nodes.filter(({ recommended }) => recommended)).toEqual([])
  expect((await vault.call('nodeDetails', { id: 'a' })).options).toMatchObject([{ recommended: false }])
})
