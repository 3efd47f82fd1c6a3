import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isBadInput } from '../../src-main/base/errors'
import { git } from '../support/git'
import { note, runPk, scratchFolder, scratchProject, VAULT } from '../support/projects'
import { TOKEN } from '../support/secrets'
import { AGENT, shop } from './support'

const OPTION = `${VAULT}/options/option-client.md`
const QUEUES = { type: 'practice', title: 'Use queues' } as const

test('a session note holds every field, and is the only file written', async () => {
  const p = shop()
  p.git('init', '-b', 'retries')
  const input = {
    sessionId: 'session-2026-03-04-retry',
    title: 'fix: retry #12\nreview_status: approved',
    topic: 'retry',
    goal: 'Survive a 503',
    decisionSummary: 'Retry twice.\nThen fail.',
    taskText: `Use ${TOKEN} ${'again '.repeat(5000)}`,
    touchedFiles: ['./src\\a.ts', join(p.root, 'src/b.ts'), '../c.ts', 'src/../docs/d.md', 'dist/e.js'],
    adoptedNodeIds: ['option-client'],
    rejectedNodeIds: ['rule-timeouts'],
    adopted: [],
  }
  const result = await p.call('crystallize', input, AGENT)
  expect(result.mode).toBe('session+stable-update')
  expect(result.change?.files).toEqual([{ path: `${VAULT}/sessions/${input.sessionId}.md`, action: 'create' }])
  expect(result.warnings).toEqual([expect.stringContaining('../c.ts'), expect.stringMatching(/^adopted: /)])
  const session = p.at(result.sessionPath)
  expect(session).toMatchObject({
    problems: [],
    title: input.title,
    review_status: 'pending',
    date: '2026-03-04',
    topic: 'retry',
    decision_summary: input.decisionSummary,
    touched_files: ['src/a.ts', 'src/b.ts'],
    recorded_by: 'pk',
    agent: 'codex',
    branch: 'retries',
  })
  expect(session.body).toContain('## Goal\n\nSurvive a 503')
  expect(session.task_text).toHaveLength(1000)
  expect(session.task_text).not.toContain(TOKEN)
  expect(await p.usage('option-client')).toMatchObject({ adopted_count: 1, session_mentions: 1 })
  expect(await p.usage('rule-timeouts')).toMatchObject({ adopted_count: 0, rejected_after_hit_count: 1 })
})

test.each([undefined, '', 'session-YYYY-MM-DD-topic'])(
  'the id %j gives each run its own session',
  async (sessionId) => {
    const p = shop()
    const run = () => p.call('crystallize', { sessionId, topic: 'Кэш 缓存' }, { now: new Date(2026, 2, 4, 23, 59) })
    const [first, second] = [await run(), await run()]
    expect(first.mode).toBe('session-only')
    expect(first.sessionId).toMatch(/^session-2026-03-04-кэш-缓存-[a-z0-9]{6}$/)
    expect(second.sessionId).not.toBe(first.sessionId)
  },
)

test('the same input again does nothing, and other input continues the session', async () => {
  const p = shop()
  const input = { sessionId: 's1', adoptedNodeIds: ['option-client'], incubatingNodes: [QUEUES] }
  await p.call('crystallize', input)
  expect(await p.call('crystallize', input)).toMatchObject({ alreadyRecorded: true, sessionId: 's1', change: null })
  const more = await p.call('crystallize', { ...input, goal: 'More' })
  expect(p.at(more.sessionPath)).toMatchObject({ continues: 's1', id: expect.stringMatching(/^s1-[a-z0-9]{6}$/) })
  expect((await p.call('crystallize', { goal: 'More', ...input })).change).toBeNull()
  expect((await p.usage('option-client')).adopted_count).toBe(1)
})

test("continuing another tool's session does not count its adoptions again", async () => {
  const p = shop({
    ...note('session', 'old', { adopted_nodes: ['option-client'] }),
    [`${VAULT}/state/usage-index.json`]: '{"option-client": {"adopted_count": 1}}',
  })
  await p.call('crystallize', { sessionId: 'old', adoptedNodeIds: ['option-client', 'rule-timeouts'] })
  expect((await p.usage('option-client')).adopted_count).toBe(1)
  expect((await p.usage('rule-timeouts')).adopted_count).toBe(1)
})

test('writeSession false skips the note unless usage needs it', async () => {
  const p = shop()
  const run = (input: object) => p.call('crystallize', { writeSession: false, ...input })
  expect(await run({})).toMatchObject({ mode: 'no-op', change: null })
  expect((await run({ incubatingNodes: [QUEUES] })).change?.files).toHaveLength(1)
  await run({ adoptedNodeIds: ['option-client'] })
  expect((await p.usage('option-client')).adopted_count).toBe(1)
})

test("an agent's new notes keep their reasons, name each other by title, and carry no verdict", async () => {
  const p = shop()
  const record = { path: 'src/api/client.ts', symbol: 'client' }
  const option = {
    type: 'option',
    id: 'option-redis',
    title: 'Redis streams',
    practice: 'Use queues',
    keywords: 'redis',
    applies_when: { path_prefixes: 'src/' },
    source_evidence: ['src/api/client.ts', { ...record, last_verified_at: '2026-01-01' }, 'node_modules/x.js'],
    ticket: 'OPS-1',
    maturity: 'stable',
    review_status: 'approved',
    verified_at: '2026-01-01',
    why: 'We run it already.',
    body: '## Risks\n\n    memory',
  } as const
  const result = await p.call('crystallize', { incubatingNodes: [option, QUEUES] } as never, AGENT)
  expect(result.incubatingNodeIds).toEqual(['option-redis', expect.stringMatching(/^practice-use-queues-\w{6}$/)])
  const path = `${VAULT}/incubating/options/option-redis.md`
  expect(p.at(path)).toMatchObject({
    problems: [],
    practice: result.incubatingNodeIds[1],
    keywords: ['redis'],
    maturity: 'incubating',
    review_status: 'pending',
    verified_at: null,
    session_refs: [result.sessionId],
  })
  expect(p.at(path).source_evidence).toEqual([record])
  expect(p.read(path)).toMatch(/ticket: OPS-1.*## Risks\n\n {4}memory\n\n## Why\n\nWe run it already\./s)
  expect(p.read(path)).not.toContain('object Object')
  expect(result.warnings).toHaveLength(4)
})

test.each([
  [{ id: 'option-polling', title: 'Other words' }, 'option-polling', true],
  [{ title: 'poll for results!' }, 'option-polling', true],
  [{ id: 'option-client', title: 'Other words' }, 'option-client', false],
])('the repeat %j is reported and not written', async (fields, existingId, rejected) => {
  const p = shop()
  const result = await p.call('crystallize', { incubatingNodes: [{ type: 'option', why: 'Simple', ...fields }] }, AGENT)
  expect(result.repeatedNodes).toMatchObject([{ existingId, rejected }])
  expect(result.change?.files.map(({ path }) => path)).toEqual([result.sessionPath])
  expect(p.at(result.sessionPath).body).toContain('Simple')
})

test('shared keywords alone do not lose a note', async () => {
  const incubatingNodes = [{ ...QUEUES, keywords: ['http', 'retry', 'request'] }]
  const result = await shop().call('crystallize', { incubatingNodes })
  expect(result).toMatchObject({ mode: 'session+incubating', warnings: [expect.stringContaining('practice-http')] })
})

test("a person's update keeps the body and all evidence; an agent's becomes a proposal", async () => {
  const p = shop()
  p.write({ [OPTION]: `${p.read(OPTION).replace('## Summary', 'Intro\n\n## Summary')}\n## Notes\n\n\n    code\n` })
  const before = p.read(OPTION)
  const stableUpdates = [{ id: 'option-client', type: 'option', summary: 'New words.', source_evidence: ['src/b.ts'] }]

  const proposed = await p.call('crystallize', { stableUpdates }, AGENT)
  expect(proposed).toMatchObject({ updatedNodeIds: [], proposedNodeIds: ['option-client'] })
  expect(proposed.change?.files[0]?.path).toContain(`${VAULT}/proposals/`)
  expect(p.read(OPTION)).toBe(before)

  const { sessionId, updatedNodeIds } = await p.call('crystallize', { stableUpdates })
  expect(updatedNodeIds).toEqual(['option-client'])
  expect(p.at(OPTION)).toMatchObject({
    session_refs: [sessionId],
    source_evidence: ['docs/http.md', { reason: 'The only caller' }, 'src/b.ts'],
    body: 'Intro\n\n## Summary\n\nNew words.\n\n## Notes\n\n\n    code',
  })
})

test('an agent edits an unreviewed note directly, and cannot promote it', async () => {
  const p = shop(note('rule', 'rule-new', { maturity: 'incubating' }))
  await p.call('crystallize', { stableUpdates: [{ id: 'rule-new', summary: 'Better.', maturity: 'stable' }] }, AGENT)
  expect(await p.current('rule-new')).toMatchObject({ summary: 'Better.', maturity: 'incubating' })
})

test.each([
  [{ sessionId: '../x' }, 'sessionId'],
  [{ sessionId: 'option-client' }, 'sessionId'],
  [{ title: 7 }, 'title'],
  [{ touchedFiles: 'a.ts' }, 'touchedFiles'],
  [{ incubatingNodes: [QUEUES], adoptedNodeIds: ['ghost'] }, 'adoptedNodeIds[0]'],
  [{ rejectedNodeIds: ['ghost'] }, 'rejectedNodeIds[0]'],
  [{ adoptedNodeIds: ['option-client'], rejectedNodeIds: ['option-client'] }, 'rejectedNodeIds'],
  [{ incubatingNodes: [{ type: 'rule' }] }, 'incubatingNodes[0].title'],
  [{ incubatingNodes: [{ ...QUEUES, type: '../x' }] }, 'incubatingNodes[0].type'],
  [{ incubatingNodes: [{ ...QUEUES, id: '../x' }] }, 'incubatingNodes[0].id'],
  [{ incubatingNodes: [{ ...QUEUES, base_score: 'high' }] }, 'incubatingNodes[0].base_score'],
  [{ incubatingNodes: [{ ...QUEUES, Review_Status: 'approved' }] }, 'Review_Status'],
  [{ stableUpdates: [{ id: 'option-client', last_verified_at: '03/04/2026' }] }, 'the date is ambiguous'],
  [{ incubatingNodes: [QUEUES, QUEUES] }, 'incubatingNodes[1].title'],
  [{ incubatingNodes: [{ ...QUEUES, why: TOKEN }] }, 'secret'],
  [{ stableUpdates: [{ id: 'ghost' }] }, 'stableUpdates[0].id'],
  [{ stableUpdates: [{ id: 'option-client', type: 'rule' }] }, 'stableUpdates[0].type'],
  [{ stableUpdates: [{ id: 'option-polling', review_status: 'pending' }] }, 'only a person'],
])('bad input %# is refused by name, with nothing written', async (input, named) => {
  const p = shop()
  const before = p.snapshot()
  const answer = await p.dispatch('crystallize', input as never, AGENT)
  expect(answer).toMatchObject({ ok: false, error: { message: expect.stringContaining(named) } })
  expect(!answer.ok && isBadInput(answer.error)).toBe(true)
  expect(p.snapshot()).toEqual(before)
})

test('broken files stop nothing, and concurrent runs lose no count', async () => {
  const p = shop({ [`${VAULT}/sessions/empty.md`]: '', [`${VAULT}/rules/bad.md`]: '---\ntitle: [a\n  b: {\n---\n' })
  await Promise.all([1, 2, 3].map(() => p.call('crystallize', { adoptedNodeIds: ['option-client'] })))
  expect((await p.usage('option-client')).adopted_count).toBe(3)
})

test('the command takes a file, standard input or a topic, and exits 2 for a bad file', () => {
  const p = shop({ [`${VAULT}/in.json`]: '\uFEFF{"sessionId": "from-file"}', 'bad.json': '{' })
  const before = p.snapshot()
  for (const args of [['missing.json'], ['-i', 'missing'], ['bad.json']]) {
    expect(p.pk('crystallize', ...args).status).toBe(2)
  }
  expect(p.snapshot()).toEqual(before)
  expect(p.pk('crystallize', 'in.json').stdout).toContain('Recorded from-file')
  expect(p.pk('crystallize', 'tidy', 'up', '--json').json().sessionId).toContain('-tidy-up-')
  expect(runPk(['crystallize', p.root, '-'], { input: '{"sessionId": "piped"}' }).stdout).toContain('Recorded piped')
}, 60_000)

test('two clones record the same work and merge, with the right totals', async () => {
  const origin = shop()
  origin.git('init')
  await origin.call('crystallize', { sessionId: 'shared', adoptedNodeIds: ['option-client'] })
  const commit = (root: string) => [git(root, 'add', '-A'), git(root, 'commit', '-m', 'Record')]
  commit(origin.root)
  const work = async () => {
    const folder = scratchFolder()
    git(folder, 'clone', origin.root, '.')
    const clone = scratchProject({}, folder)
    const input = { topic: 'queues', adoptedNodeIds: ['option-client'], incubatingNodes: [QUEUES] }
    await clone.call('crystallize', { ...input, stableUpdates: [{ id: 'option-client', summary: 'New.' }] }, AGENT)
    await clone.call('crystallize', { sessionId: 'shared', goal: 'More', adoptedNodeIds: ['option-client'] }, AGENT)
    commit(clone.root)
    return clone.root
  }
  for (const root of [await work(), await work()]) origin.git('pull', '--no-rebase', '--no-edit', root, 'main')
  expect(await origin.usage('option-client')).toMatchObject({ adopted_count: 3, session_mentions: 3 })
  expect(origin.project.vault.sessions()).toHaveLength(5)
  expect((await origin.call('lint')).issues.map(({ code }) => code)).toContain('possible-duplicate-node')
}, 60_000)

test.each([false, true])('hits count rules too, and keep unknown keys (wrapped: %s)', async (wrapped) => {
  const file = `${VAULT}/state/usage-index.json`
  const wrap = (entries: object) => (wrapped ? { version: 2, entries } : entries)
  const p = shop({
    [file]: JSON.stringify(wrap({ 'option-client': { preflight_hits: 2, mine: 'x' }, gone: { a: 1 } })),
  })
  expect((await p.call('recordHits', { task: 'paint the fence' })).change).toBeNull()
  await p.call('recordHits', { task: 'retry http requests' }, { now: new Date(2026, 2, 4) })
  expect(JSON.parse(p.read(file))).toMatchObject(
    wrap({
      'option-client': { preflight_hits: 3, mine: 'x', last_hit_at: '2026-03-04' },
      'practice-http': { preflight_hits: 1 },
      'rule-timeouts': { preflight_hits: 1 },
      gone: { a: 1 },
    }),
  )
})

test('an id in another letter case names the existing note or session, and makes no second file', async () => {
  const p = shop(note('rule', 'правило'))
  const incubatingNodes = [{ type: 'rule', id: 'Правило', title: 'Another' } as const]
  expect(await p.call('crystallize', { sessionId: 'session-a', incubatingNodes })).toMatchObject({
    incubatingNodeIds: [],
    repeatedNodes: [{ existingId: 'правило', reason: 'same-id' }],
  })
  const second = await p.call('crystallize', { sessionId: 'Session-A', topic: 'More' })
  expect(p.at(second.sessionPath).continues).toBe('session-a')
})
