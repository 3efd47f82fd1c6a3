import { expect, test } from 'vitest'
import { VAULT } from '../../support/projects'
import { servedProject } from './support'

const MOVED = 'incubating/rules/rule-缓存.md'

test.each([
  ['reject', { reason: '' }, { type: 'demote', to: MOVED, reason: 'manual-reject' }, 'review_status: rejected'],
  ['reject', { reason: 'slow' }, { from: 'rules/rule-缓存.md', reason: 'slow' }, 'rejected_reason: slow'],
  ['archive', { reason: null }, { type: 'archive', to: MOVED, reason: 'manual-archive' }, 'status: archived'],
  [
    'link-duplicate',
    { duplicateOf: 'rule-one' },
    { to: MOVED, duplicate_of: 'rule-one', reason: 'manual-duplicate' },
    'duplicate_of: rule-one',
  ],
  [
    'verify',
    { verifiedAt: '2026-05-15T08:00:00.000Z' },
    { type: 'verify', path: 'rules/rule-缓存.md', last_verified_at: '2026-05-15', reason: 'manual-verify' },
    'last_verified_at: 2026-05-15',
  ],
])('%s with %j changes the note, and can be undone', async (route, body, expected, written) => {
  const { project, post } = await servedProject()
  const before = project.snapshot()

  const answer = await post(`/api/governance/${route}`, { nodeId: 'rule-缓存', ...body })

  expect([answer.status, answer.json()]).toMatchObject([
    200,
    { ok: true, action: { node_id: 'rule-缓存', ...expected } },
  ])
  expect(project.read(`${VAULT}/${answer.json().action.to}`)).toContain(written)
  await project.call('undo', {})
  expect(project.snapshot()).toEqual(before)
})

test('a request that cannot be met is a 400 that names the cause, and changes nothing', async () => {
  const { project, ask } = await servedProject()
  const before = project.snapshot()
  const cases: [string, string | Buffer, RegExp][] = [
    ['reject', '', /nodeId/],
    ['reject', '{"nodeId": ', /not valid JSON/],
    ['reject', Buffer.from([0x22, 0xff, 0x22]), /UTF-8/],
    ['reject', '{"nodeId": 7}', /nodeId/],
    ['reject', '{"nodeId": "../rule-none"}', /rule-none/],
    ['reject', '{"nodeId": "project-current"}', /profile/],
    ['archive', '{"nodeId": "project-current"}', /profile/],
    ['verify', '{"nodeId": "rule-one", "verifiedAt": "soon"}', /verifiedAt/],
    ['link-duplicate', '{"nodeId": "rule-one"}', /duplicateOf/],
    ['link-duplicate', '{"nodeId": "rule-one", "duplicateOf": "rule-none"}', /rule-none/],
    ['link-duplicate', '{"nodeId": "rule-one", "duplicateOf": "rule-one"}', /itself/],
  ]
  for (const [route, body, cause] of cases) {
    const answer = await ask(`/api/governance/${route}`, { method: 'POST', body })
    expect([answer.status, answer.json()]).toEqual([400, { ok: false, error: expect.stringMatching(cause) }])
  }
  const read = await ask('/api/governance/reject')
  expect([read.status, read.json()]).toEqual([405, { ok: false, error: 'method-not-allowed' }])
  expect(project.snapshot()).toEqual(before)
})
