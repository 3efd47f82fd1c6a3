import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEMO, note, scratchProject, VAULT } from '../support/projects'

type Scratch = ReturnType<typeof scratchProject>
const retries = (fields = {}) => note('practice', 'retries', { title: 'Retry with backoff', ...fields })
const practices = async ({ call }: Scratch, task: string, files: string[] = []) =>
  (await call('preflight', { task, files })).matchedPractices.map(({ id }) => id)

test('returns a practice with its pool, governing rules and the evidence that exists', async () => {
  const sources = [1, 2, 3, 4, 5, 6].map((n) => `src/${n}.ts`)
  const { call } = scratchProject({
    ...Object.fromEntries([...sources, 'dist/out.js'].map((path) => [path, ''])),
    ...retries({ keywords: ['backoff'], rules: ['listed'], source_evidence: ['gone.ts', 'dist/out.js', ...sources] }),
    ...note('option', 'jitter', { practice: 'retries', base_score: 80 }),
    ...note('option', 'fixed', { practice: 'retries', base_score: 90, maturity: 'incubating' }),
    ...note('rule', 'listed'),
    ...note('rule', 'naming', { applies_to: ['jitter'] }),
    ...note('rule', 'retired', { applies_to: ['retries'], status: 'archived' }),
  })
  const answer = await call('preflight', { task: 'add backoff' })
  expect(answer).toMatchObject({
    mode: 'knowledge-hit',
    matchedPractices: [
      {
        recommendation_pool: ['jitter', 'fixed'],
        recommended_option: 'jitter',
        matchReasons: ['keyword:backoff'],
        source_evidence: sources.slice(0, 5),
        source_evidence_count: 6,
        source_evidence_truncated: true,
      },
    ],
    incubatingCandidates: [{ id: 'fixed', unreviewed: true, final_score: 90 }],
    matchedRules: [{ id: 'listed', matchReasons: ['governs:retries'] }, { id: 'naming' }],
    evidenceHintCount: 6,
    evidenceHintsTruncated: true,
  })
})

test.each([{ status: 'archived' }, { review_status: 'rejected' }, { superseded_by: 'other' }])(
  'a practice with %o is never offered, even through its option',
  async (fields) => {
    const { call } = scratchProject({
      ...retries(fields),
      ...note('option', 'jitter', { practice: 'retries', title: 'Backoff with jitter' }),
    })
    expect(await call('preflight', { task: 'retry backoff' })).toMatchObject({
      mode: 'needs-project-scan',
      related: [],
    })
  },
)

test('a broken note is searched but never matched', async () => {
  const { call } = scratchProject({ [`${VAULT}/practices/retries.md`]: '---\nid: retries\n\nRetry with backoff' })
  expect((await call('search', { query: 'backoff' })).results).toHaveLength(1)
  expect(await call('preflight', { task: 'retry backoff' })).toMatchObject({ matchedPractices: [], related: [] })
})

test('an option or an alias surfaces the practice, and a rule matches by itself', async () => {
  const vault = scratchProject({
    ...retries({ aliases: ['повторные попытки'] }),
    ...note('option', 'breaker', { practice: 'retries', title: 'Circuit breaker' }),
    ...note('rule', 'secrets', { title: 'Never log passwords' }),
  })
  const { matchedPractices } = await vault.call('preflight', { task: 'add a circuit breaker' })
  expect(matchedPractices[0]?.matchReasons).toContain('option:breaker')
  expect(await practices(vault, 'настрой повторную попытку')).toEqual(['retries'])
  const answer = await vault.call('preflight', { task: 'log the password' })
  expect(answer).toMatchObject({ mode: 'knowledge-hit', matchedPractices: [], matchedRules: [{ id: 'secrets' }] })
})

test('finds a Chinese word that the dictionary splits into a character and a stop word', async () => {
  const vault = scratchProject(note('practice', 'calls', { title: '远程调用' }))
  const [match] = (await vault.call('preflight', { task: '实现远程调用' })).matchedPractices
  expect(match?.matchReasons).toContain('text:调用')
})

test('a superseded decision gives way to the one that replaced it', async () => {
  const answer = await scratchProject({}, DEMO).call('preflight', { task: 'store departure times in UTC or port zone' })
  expect(answer.matchedDecisions.map(({ date }) => date)).toEqual(['2026-10-14'])
  expect(JSON.stringify(answer)).not.toContain('decision-2026-09-01')
})

test('a file finds the notes that cite it, however it is named', async () => {
  const vault = scratchProject(retries({ source_evidence: [{ path: 'src/net/Wire.ts', symbol: 'send' }] }))
  for (const task of ['tidy `src/net/Wire.ts`.', 'at src\\net\\wire.ts:12:3', '看看Wire.ts', 'in ./net/Wire.ts']) {
    expect(await practices(vault, task), task).toEqual(['retries'])
  }
  expect(await practices(vault, '', [join(vault.root, 'src/net/Wire.ts')])).toEqual(['retries'])
  expect(await practices(vault, '', ['other/Wire.ts'])).toEqual([])
})

test('conditions bring a note in or keep it out, by whole words and segments', async () => {
  const vault = scratchProject(
    retries({
      applies_when: { path_prefixes: ['src/net/'], technologies: ['grpc'] },
      does_not_apply_when: { task_kinds: ['test'] },
    }),
  )
  expect(await practices(vault, 'tidy src/net/a.go')).toEqual(['retries'])
  expect(await practices(vault, 'tidy src/network/a.go')).toEqual([])
  expect(await practices(vault, 'upgrade to the latest gRPC')).toEqual(['retries'])
  expect(await practices(vault, 'write tests for retry backoff')).toEqual([])
})

test('learns words from sessions that adopted a note, and forgets them with the session', async () => {
  const vault = scratchProject({ ...retries(), ...note('option', 'jitter', { practice: 'retries' }) })
  const task = 'the upstream is flaky'
  expect(await practices(vault, task)).toEqual([])
  vault.write(note('session', 'one', { task_text: 'flaky upstream again', adopted_nodes: ['jitter'] }))
  const [learnt] = (await vault.call('preflight', { task })).matchedPractices
  expect(learnt?.matchReasons).toContain('past-task:flaky')
  rmSync(join(vault.root, VAULT, 'sessions/one.md'))
  expect(await practices(vault, task)).toEqual([])
})

test('an index updated file by file answers as a new one does', async () => {
  const vault = scratchProject({}, DEMO)
  const answers = async ({ call }: Scratch) => {
    const { matchedPractices, related } = await call('preflight', { task: 'retry a refund after a timeout' })
    return [matchedPractices, related, await call('search', { query: 'retry refund' })]
  }
  for (const words of ['refund', 'timeout retry', 'retry '.repeat(500)]) {
    vault.write(retries({ summary: words }))
    await answers(vault)
  }
  rmSync(join(vault.root, VAULT, 'options/option-keyed-retry.md'))
  expect(await answers(vault)).toEqual(await answers(scratchProject({}, vault.root)))
})

test('finds the request after megabytes of pasted log', async () => {
  const task = `${'12:00:01 worker heartbeat ok\n'.repeat(100_000)}so add retries with backoff`
  expect(await practices(scratchProject(retries()), task)).toEqual(['retries'])
})

test.each(['thanks, continue', 'ok, looks good', 'спасибо, продолжай', '好的，继续', ''])(
  '"%s" gets nothing',
  async (task) => {
    const answer = await scratchProject({}, DEMO).call('preflight', { task })
    expect(answer).toMatchObject({ mode: 'needs-project-scan', related: [] })
  },
)

test('a folder without a vault is an answer, not an error', async () => {
  const answer = await scratchProject().call('preflight', { task: 'retry' })
  expect(answer.mode).toBe('no-knowledge')
  expect(answer).not.toHaveProperty('taskIntent')
})

test('the commands print for people, and a failed benchmark exits 1', () => {
  const samples = [
    { task: 'retry backoff', expectedNodeIds: ['retries'] },
    { task: 'paint the shed', expectedNodeIds: ['retries'] },
    { task: 'thanks', expectedNoMatches: true },
  ]
  const { pk } = scratchProject({
    ...retries({ maturity: 'incubating', source_evidence: ['src/a.ts'] }),
    'samples.json': JSON.stringify({ thresholds: { minRecallAtK: 0.9 }, samples }),
    'bad.json': '{"samples": [{}]}',
  })
  expect(pk('preflight', '--file', 'src/a.ts').stdout).toContain('retries  Retry with backoff (unreviewed)')
  const run = pk('benchmark', 'samples.json', '--json')
  expect(run.status).toBe(1)
  expect(run.json().summary).toMatchObject({ hitAtK: 0.5, mrr: 0.5, recallAtK: 2 / 3, noiseRate: 0, pass: false })
  expect(pk('benchmark', 'bad.json')).toMatchObject({ status: 2, stderr: expect.stringContaining('samples[0].task') })
})
