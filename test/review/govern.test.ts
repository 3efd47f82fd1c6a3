import { expect, test } from 'vitest'
import { isRejectedByPerson } from '../../src-main/notes/vault/rejection'
import { note, profile } from '../support/projects'
import { adoptions, fullPool, INCUBATING, option, vaultWith } from './support'

test('govern previews what it then applies, and a second run has nothing to do', async () => {
  const vault = vaultWith({
    ...fullPool,
    ...option('rising', 75, INCUBATING),
    ...option('copy', 99, { ...INCUBATING, title: 'Title of a' }),
    ...adoptions({ rising: 3 }),
  })
  const before = vault.snapshot()
  const preview = await vault.call('previewGovern')
  expect(vault.snapshot()).toEqual(before)
  expect(preview).toMatchObject({ mode: 'dry-run', planned_action_count: 3, action_count: 0, graph_rebuilt: false })
  expect(preview.planned_actions).toMatchObject([
    { type: 'reject-duplicate', node_id: 'copy', duplicate_of: 'a', reason: 'duplicate-of-a' },
    { type: 'promote', from: 'incubating/options/rising.md', to: 'options/rising.md', reason: 'adopted-threshold-met' },
    { type: 'demote', to: 'incubating/options/c.md', reason: 'evicted-from-http-project-current' },
  ])

  expect(await vault.call('govern')).toMatchObject({ mode: 'governed', actions: preview.planned_actions })
  expect([await vault.node('c'), await vault.node('copy')].map(isRejectedByPerson)).toEqual([false, false])
  expect(await vault.call('govern')).toMatchObject({ mode: 'no-op', change: null })
})

test.each([
  [
    'only the project view evicts',
    { ...option('d', 60), ...profile({ preferred_options: { a: 30, d: 15 } }) },
    ['demote c'],
  ],
  ["the project's first choice stays", { ...option('d', 10), ...profile({ preferred_options: { d: 5 } }) }, []],
  ['an untried candidate stays', option('d', 10, INCUBATING), []],
  ['a tried candidate can go', { ...option('d', 10, INCUBATING), ...adoptions({ d: 1 }) }, ['reject d']],
  ['nothing is both promoted and rejected', { ...option('d', 10, INCUBATING), ...adoptions({ d: 3 }) }, ['reject d']],
  [
    'an archived note is not promoted',
    { ...option('d', 99, { ...INCUBATING, status: 'archived' }), ...adoptions({ d: 5 }) },
    [],
  ],
  [
    'an option that another practice recommends stays',
    { ...option('d', 10), ...note('practice', 'rpc', { option_ids: ['d'] }) },
    [],
  ],
  [
    'a candidate with a likely duplicate waits, and displaces nothing',
    {
      ...option('a', 90, { keywords: ['retry'] }),
      ...option('d', 99, { ...INCUBATING, keywords: ['retry'] }),
      ...adoptions({ d: 3 }),
    },
    [],
  ],
])('%s', async (_name, files, expected) => {
  expect(await vaultWith({ ...fullPool, ...files }).plan()).toEqual(expected)
})

test('a chain of duplicates is linked to the one note that stays', async () => {
  const vault = vaultWith({
    ...option('a', 90, { title: 'Retry' }),
    ...option('b', 80, { title: 'Retry', summary: 'Back off.' }),
    ...option('c', 70, { summary: 'Back off.' }),
  })
  expect((await vault.call('govern')).actions).toMatchObject([
    { node_id: 'b', duplicate_of: 'a' },
    { node_id: 'c', duplicate_of: 'a' },
  ])
})

test('titles that differ by a sign, and like options of different practices, are no duplicates', async () => {
  const titles = ['Use C', 'Use C++', 'Use C#', 'Keep < 5', 'Keep > 5', 'Keep > -5', 'No ==', 'No !=', 'No ===']
  const vault = vaultWith({
    ...Object.assign({}, ...titles.map((title, n) => note('rule', `r${n}`, { title }))),
    ...note('rule', 'same', { title: 'use c++!' }),
    ...note('practice', 'cache'),
    ...option('a', 70, { title: 'Redis' }),
    ...option('b', 70, { title: 'Redis', practice: 'cache' }),
  })
  expect(await vault.plan()).toEqual(['reject-duplicate same'])
})

test('of a practice and option that were both proposed twice, one whole pair stays', async () => {
  const vault = vaultWith({
    ...note('practice', 'p1', { title: 'Cache' }),
    ...note('practice', 'p2', { title: 'Cache' }),
    ...option('a', 70, { title: 'Redis', practice: 'p2' }),
    ...option('b', 70, { title: 'Redis', practice: 'p1' }),
  })
  expect((await vault.plan()).sort()).toEqual(['reject-duplicate a', 'reject-duplicate p2'])
})
