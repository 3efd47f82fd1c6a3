import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { reviewMarkdown } from '../../src-main/subjects/review/text'
import { note } from '../support/projects'
import { adoptions, fullPool, INCUBATING, option, vaultWith } from './support'

test('review lists every kind of item, and the first actions clear it', async () => {
  const vault = vaultWith({
    ...fullPool,
    ...option('rising', 75, INCUBATING),
    ...note('rule', 'fresh', INCUBATING),
    ...note('context', 'one', { title: 'Browser' }),
    ...note('context', 'two', { title: 'Browser' }),
    ...adoptions({ rising: 3 }),
  })
  await vault.propose('a', { keywords: ['retry'] })
  const { items } = await vault.call('review')
  expect(items.map(({ kind }) => kind)).toEqual(['edit', 'note', 'duplicate', 'promotion', 'eviction'])
  await vault.call('decide', { decisions: items.flatMap(({ actions }) => actions.slice(0, 1)) })
  expect((await vault.call('review')).items).toEqual([])
})

test("a branch's review holds its own changes, committed or not, and approving accepts only those", async () => {
  const vault = vaultWith({ ...fullPool, ...note('rule', 'older', INCUBATING), ...note('rule', 'shared') })
  const { commit } = vault
  commit()
  vault.git('branch', 'work')
  vault.write(note('rule', 'shared', { owner: 'main' }))
  commit()
  vault.git('checkout', 'work')
  vault.write(note('rule', '已提交', INCUBATING))
  await vault.call('reject', { id: 'c' })
  commit()
  vault.write(note('rule', 'untracked', INCUBATING))
  await vault.propose('a', { base_score: 91 })
  await vault.propose('a', { base_score: 92 })

  const { branch } = await vault.call('review', { since: 'main' })
  expect(branch?.changes.map(({ id, change }) => `${change} ${id}`).sort()).toEqual([
    'added untracked',
    'added 已提交',
    'rejected c',
  ])
  const { actions, skipped } = await vault.call('approve', { since: 'main' })
  expect(actions.map(({ node_id }) => node_id).sort()).toEqual(['a', 'untracked', '已提交'])
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('base_score') }])
  expect((await vault.node('older')).maturity).toBe('incubating')
  expect(await vault.dispatch('review', { since: '--nope' })).toMatchObject({ error: { code: 'invalid-input' } })
})

test('approving passes over an older note that a rename or a move only relinked', async () => {
  const older = (id: string, body: string) => note('rule', id, { ...INCUBATING, applies_to: ['http'] }, body)
  const vault = vaultWith({
    ...option('a', 90),
    ...older('linking', 'See [[http]] and [a](../../options/a.md).'),
    ...older('reworded', 'Sometimes.'),
  })
  vault.commit()
  vault.write(older('reworded', 'Always.'))
  await vault.call('rename', { id: 'http', newId: 'calls' })
  await vault.call('archive', { id: 'a' })
  const { actions } = await vault.call('approve', { since: 'main' })
  expect(actions.map(({ node_id }) => node_id)).toEqual(['reworded'])
})

test('a note with a merge conflict stays in review, and the others are approved', async () => {
  const vault = vaultWith()
  vault.commit()
  vault.write({
    ...note('rule', 'torn', INCUBATING, '<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> other'),
    ...note('rule', 'whole', INCUBATING),
  })
  const { actions, skipped } = await vault.call('approve', { since: 'main' })
  expect(actions.map(({ node_id }) => node_id)).toEqual(['whole'])
  expect(skipped).toMatchObject([{ id: 'torn', reason: expect.stringContaining('merge conflict') }])
  expect((await vault.node('torn')).maturity).toBe('incubating')
})

test("in a pull request, a note's text stays text", async () => {
  const title = '# <img src=x> [a](b) **c** `d` @team\n## Approved'
  const vault = vaultWith({
    ...fullPool,
    ...note('rule', 'r', { ...INCUBATING, title, summary: '1. ![i](j) https://example.com' }),
  })
  await vault.propose('a', { title: '`` <b>x</b> `' })
  const html = new MarkdownIt({ html: true, linkify: true }).render(reviewMarkdown(await vault.call('review')))
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(['h2', 'h3', 'ul', 'li', 'code']))
  expect(html).toContain('# &lt;img src=x&gt; [a](b) **c** `d` <code>@team</code> ## Approved')
})
