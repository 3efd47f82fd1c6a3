import { expect, test } from 'vitest'
import { runPk, scratchProject, VAULT } from '../support/projects'
import { cite, citing, repository, tracked } from './support'

const AGENT = { actor: { kind: 'agent' } } as const
const CODE = { 'src/a.ts': 'export const limit = 1\nrun(limit)\n', 'src/b.ts': 'export const b = 1\n' }
const CHANGED = { 'src/a.ts': 'export const limit = 2\nrun(limit)\n', 'src/b.ts': 'export const b = 2\n' }
const EVIDENCE = [cite('src/a.ts', 'limit'), 'src/b.ts']

test('folders and manifests are neither tracked nor counted, and an absent symbol is named', async () => {
  const evidence = ['src', 'package.json', 'yarn.lock', 'src/b.ts#b', cite('src/a.ts', 'run'), cite('src/a.ts', 'typo')]
  const repo = repository({ ...CODE, 'package.json': '{}', 'yarn.lock': '', ...citing('n', evidence) })
  expect(await repo.call('drift', {})).toMatchObject({ drifted: [], tracked: 0, unverified: 3 })
  const before = repo.read(`${VAULT}/practices/n.md`)

  const { started, not_found } = await repo.call('verifyAll', {})
  expect([started, not_found].map((list) => list.map(({ symbol }) => symbol))).toEqual([['b', 'run'], ['typo']])
  expect(repo.read(`${VAULT}/practices/n.md`).replace(/evidence_fingerprints:\n(?: {2}- .*\n)+/, '')).toBe(before)
  expect((await repo.call('verifyAll', {})).change).toBeNull()
  repo.write({ ...CHANGED, 'package.json': '{"a":1}', 'yarn.lock': 'a' })
  expect(await repo.call('drift', {})).toMatchObject({ drifted: [{ symbol: 'b' }, { symbol: 'run' }], unverified: 1 })
})

test('crystallize tracks symbols only, and an agent cannot clear the drift', async () => {
  const repo = repository(CODE)
  const node = {
    id: 'n',
    type: 'practice' as const,
    title: 'Limits',
    source_evidence: [...EVIDENCE, cite('src/a.ts', 'typo')],
  }
  const { warnings } = await repo.call('crystallize', { incubatingNodes: [node] }, AGENT)
  expect(warnings).toEqual([expect.stringContaining('no symbol "typo"')])
  repo.write(CHANGED)
  expect(await repo.states()).toEqual(['n changed'])

  await repo.call(
    'crystallize',
    { stableUpdates: [{ id: 'n', source_evidence: EVIDENCE, evidence_fingerprints: [] }] },
    AGENT,
  )
  for (const name of ['verify', 'verifyAll', 'driftFix'] as const) {
    expect(await repo.dispatch(name, { id: 'n' }, AGENT)).toMatchObject({ error: { code: 'refused' } })
  }
  expect(await repo.states()).toEqual(['n changed'])
})

test("a person's promotion tracks symbols and files, and an accepted edit tracks the symbols that it adds", async () => {
  const repo = repository({ ...CODE, ...citing('n', EVIDENCE, { maturity: 'incubating' }) })
  await repo.call('promote', { id: 'n' })
  expect(await repo.call('drift', {})).toMatchObject({ tracked: 2, unverified_citations: [] })
  await repo.call('crystallize', { stableUpdates: [{ id: 'n', source_evidence: [cite('src/b.ts', 'b')] }] }, AGENT)
  const edit = (await repo.call('review', {})).items.find(({ kind }) => kind === 'edit')!
  await repo.call('accept', { id: edit.ids[0] })
  repo.write(CHANGED)
  expect(await repo.states()).toEqual(['n changed', 'n changed'])

  await repo.call('reject', { id: 'n' })
  await repo.call('promote', { id: 'n' })
  expect(await repo.call('drift', {})).toMatchObject({ tracked: 2, drifted: [] })
})

test('files that a session only touched are never tracked', async () => {
  const repo = repository(CODE)
  const { incubatingNodeIds } = await repo.call(
    'autoCrystallize',
    { taskText: 'Throttle uploads', touchedFiles: ['src/a.ts'] },
    AGENT,
  )
  await repo.call('verify', { id: incubatingNodeIds[0]! })
  await repo.call('verifyAll', {})
  expect(await repo.call('drift', {})).toMatchObject({ tracked: 0, unverified: 0 })
})

test('a fingerprint that is damaged or of another version is unverified, not drift', async () => {
  const evidence_fingerprints = ['src/a.ts#limit v99 code=a file=b', 'src/b.ts v1 code=a file=b commit=--output=x']
  const repo = repository({ ...CODE, ...citing('n', EVIDENCE, { evidence_fingerprints }) })
  expect(await repo.call('drift', {})).toMatchObject({ drifted: [], unverified: 2 })
})

test('only missing code in a stable note exits 1, unless --strict', async () => {
  const repo = await tracked({
    ...CODE,
    ...citing('n', EVIDENCE),
    ...citing('new', [cite('src/b.ts', 'b')], { maturity: 'incubating' }),
  })
  repo.write({ 'src/b.ts': 'export {}\n' })
  const lenient = repo.pk('drift')
  expect(lenient.status).toBe(0)
  expect(lenient.stdout).toContain('new (incubating)\n  missing  b in src/b.ts is gone.')
  expect(repo.pk('drift', '--strict', '--json').status).toBe(1)
  repo.write({ 'src/a.ts': 'export {}\n' })
  const failed = repo.pk('drift', '--format', 'github')
  expect(failed.status).toBe(1)
  expect(failed.stdout).toContain(
    `::error file=${VAULT}/practices/n.md,line=6,title=drift-missing::limit in src/a.ts is gone.`,
  )
})

test('no parser loads until a cited file changes', async () => {
  const spy = scratchProject({
    'spy.cjs': `const open = process.dlopen\nprocess.dlopen = (...args) => (console.error(args[1]), open(...args))`,
  })
  const repo = repository({ ...CODE, ...citing('n', EVIDENCE, { keywords: ['upload', 'limit'] }) })
  expect(repo.pk('verify', '--all').stdout).toContain('Started tracking 2 citations in 1 note.')
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(`${spy.root}/spy.cjs`)}` }
  const loadsParser = (...args: string[]) => runPk(args, { cwd: repo.root, env }).stderr.includes('ast-grep')

  repo.write({ 'src/other.ts': 'export {}', 'src/a.ts': CODE['src/a.ts'].replaceAll('\n', '\r\n') })
  expect([loadsParser('drift'), loadsParser('preflight', 'upload limit')]).toEqual([false, false])
  repo.write(CHANGED)
  expect(loadsParser('drift')).toBe(true)
})
