import { expect, test } from 'vitest'
import { fullPool, option, vaultWith } from './support'

const AGENT = { actor: { kind: 'agent' } } as const

test('an option goes from proposal through three adoptions to promotion, eviction and restoration', async () => {
  const vault = vaultWith({ ...option('a', 90), ...option('b', 80) })
  const proposed = {
    id: 'retry',
    type: 'option',
    title: 'Retry with backoff',
    practice: 'http',
    base_score: 50,
  } as const
  await vault.call('crystallize', { sessionId: 's0', title: 'Flaky calls', incubatingNodes: [proposed] }, AGENT)
  expect((await vault.call('review')).items).toMatchObject([{ kind: 'note', ids: ['retry'] }])

  for (const sessionId of ['s1', 's2', 's3']) {
    expect(await vault.plan()).toEqual([])
    await vault.call('crystallize', { sessionId, title: 'More calls', adoptedNodeIds: ['retry'] }, AGENT)
  }
  expect((await vault.call('govern')).actions).toMatchObject([{ type: 'promote', to: 'options/retry.md' }])

  vault.write(fullPool)
  expect((await vault.call('govern')).actions).toMatchObject([{ type: 'demote', to: 'incubating/options/retry.md' }])

  await vault.call('restore', { id: 'retry' })
  const restored = await vault.node('retry')
  expect(restored).toMatchObject({ source_path: 'options/retry.md', review_status: 'approved', rejected_reason: null })
  expect(vault.project.vault.usage(restored).adopted_count).toBe(3)
})

test("an agent's edit of a stable note takes effect only when a person accepts it", async () => {
  const vault = vaultWith(fullPool)
  await vault.call('crystallize', { title: 'Scores', stableUpdates: [{ id: 'a', base_score: 40 }] }, AGENT)
  expect((await vault.node('a')).base_score).toBe(90)
  const { items } = await vault.call('review')
  await vault.call('accept', { id: items[0]?.ids[0] ?? '' })
  expect((await vault.node('a')).base_score).toBe(40)
})
