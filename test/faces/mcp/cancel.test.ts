import { expect, test } from 'vitest'
import { withProjectLock } from '../../../src-main/project/changes/lock'
import { shopProject } from '../../hooks/support'
import { JOURNAL } from '../../support/projects'
import { connect } from './support'

test('a call that is cancelled while it waits, for the lock or for its turn, writes nothing', async () => {
  const shop = shopProject()
  const server = await connect(shop.root)
  const cancel = new AbortController()
  const send = (name: string, args: object) =>
    server.client.callTool({ name, arguments: { ...args } }, { signal: cancel.signal }).catch(() => 'cancelled')

  await withProjectLock(shop.root, async () => {
    const calls = [send('record', { done: ['Cancelled record'] }), send('note', { text: 'Cancelled note' })]
    // The record has opened its session, and needs the lock next.
    await expect.poll(() => shop.exists('.pk-local/sessions'), { timeout: 30_000 }).toBe(true)
    cancel.abort()
    expect(await Promise.all(calls)).toEqual(['cancelled', 'cancelled'])
    await server.client.ping()
  })

  await server.text('record', { done: ['Wanted record'] })
  expect(shop.read(JOURNAL)).toContain('Wanted record')
  expect(Object.values(shop.snapshot()).join()).not.toContain('Cancelled')
})
