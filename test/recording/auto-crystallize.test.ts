import { expect, test } from 'vitest'
import { isBadInput } from '../../src-main/base/errors'
import { note, scratchProject } from '../support/projects'
import { TOKEN } from '../support/secrets'
import { AGENT, shop } from './support'

const HTTP = { taskText: 'retry failed http requests', touchedFiles: ['src/api/client.ts'] }
const INVOICES = { taskText: 'Render invoices as PDF', touchedFiles: ['src/pdf.ts'] }

test('a confident match is adopted, and the session says that it was inferred', async () => {
  const p = shop()
  const result = await p.call('autoCrystallize', HTTP)
  expect(result).toMatchObject({
    adoptedNodeIds: ['option-client'],
    incubatingNodeIds: [],
    auto: { preflightMode: 'knowledge-hit', evidenceSource: 'explicit', evidenceConfidence: 'high' },
  })
  expect(p.at(result.sessionPath)).toMatchObject({
    inferred_nodes: ['option-client'],
    body: expect.stringContaining('(inferred'),
  })
})

test.each([
  { ...HTTP, adoptedNodeIds: [] },
  { ...HTTP, rejectedNodeIds: ['option-client'] },
  { ...INVOICES, incubatingNodes: [] },
  { taskText: INVOICES.taskText },
  { touchedFiles: ['src/pdf.ts'] },
])('nothing is inferred or generated from %j', async (input) => {
  expect(await shop().call('autoCrystallize', input)).toMatchObject({ adoptedNodeIds: [], incubatingNodeIds: [] })
})

test('a word in passing is no adoption, and does not hold back new notes', async () => {
  const p = shop(
    note('practice', 'practice-http', { title: 'Calling services' }, 'Even invoices go through the client.'),
  )
  const result = await p.call('autoCrystallize', INVOICES)
  expect(result).toMatchObject({ adoptedNodeIds: [], mode: 'session+incubating' })
})

test('new work gives a practice and its option, which later work adopts together', async () => {
  const p = shop()
  const input = {
    ...INVOICES,
    sessionId: 'pdf',
    taskText: `${INVOICES.taskText} with ${TOKEN}`,
    processSources: ['p/q'],
  }
  const [practice, option] = (await p.call('autoCrystallize', input, AGENT)).incubatingNodeIds
  expect(await p.current(practice)).toMatchObject({ option_ids: [option], source_evidence: ['src/pdf.ts'] })
  expect(await p.current(option)).toMatchObject({ practice, base_score: 36 })
  expect((await p.current(option)).keywords).toContain('invoices')
  expect(JSON.stringify(p.snapshot())).not.toMatch(new RegExp(`${TOKEN.slice(4, 14)}|p/q`, 'i'))
  expect((await p.call('autoCrystallize', input)).alreadyRecorded).toBe(true)
  expect((await p.call('autoCrystallize', INVOICES)).adoptedNodeIds).toEqual([option, practice])
})

test.each([
  ['.tasks/t1', { taskId: 't1' }],
  ['tasks/t1', { taskId: 't1', taskDir: '' }],
  ['.trellis/tasks/t1', { taskId: 't1' }],
  ['plans/t1', { taskDir: 'plans/t1' }],
])('the task folder %s describes the session', async (folder, input) => {
  const p = shop({
    [`${folder}/task.json`]: '{ not json',
    [`${folder}/prd.md`]: `# Export ledgers\r\n\r\n- src/Ledger.ts, dist/x.js\r\n\r\nStream the rows.\r\n`,
    [`${folder}/research/a.md`]: `See ${folder}/prd.md and /etc/x/y`,
    [`${folder}/implement.jsonl`]: '{"path": "src/报表 a.ts"}\nbroken src/rows.ts',
    [`${folder}/check.jsonl`]: '{"file": "main.go"}',
  })
  const { auto, sessionPath } = await p.call('autoCrystallize', input)
  expect(auto).toMatchObject({ evidenceSource: 'task-context', evidenceConfidence: 'medium' })
  expect(auto.taskContext.processSources).toHaveLength(5)
  expect(p.at(sessionPath)).toMatchObject({
    title: 'Export ledgers',
    topic: 't1',
    decision_summary: 'Stream the rows.',
    touched_files: ['src/Ledger.ts', 'src/报表 a.ts', 'src/rows.ts', 'main.go'],
  })
})

test('task.json comes before the requirements, and the input before both', async () => {
  const p = shop({
    'tasks/t/task.json': '{"id": "a", "title": "B", "summary": "C"}',
    'tasks/t/prd.md': '# X\n\nx/y.ts',
  })
  const { sessionPath } = await p.call('autoCrystallize', { taskId: 't', topic: 'z', candidateEvidenceHints: ['h.ts'] })
  expect(p.at(sessionPath)).toMatchObject({ topic: 'z', title: 'B', decision_summary: 'C', touched_files: ['h.ts'] })
})

test('git is asked for the touched files only on request', async () => {
  const p = shop({ 'src/old.ts': 'old' })
  const touched = async (allowGitStatusFallback: boolean) =>
    (await p.call('autoCrystallize', { allowGitStatusFallback })).auto
  expect((await touched(true)).touchedFiles).toEqual([])
  p.commit()
  p.git('mv', 'src/old.ts', 'src/new.ts')
  p.write({ 'lib/新 file.ts': '' })
  expect(await touched(false)).toMatchObject({ evidenceSource: 'none', touchedFiles: [] })
  expect(await touched(true)).toMatchObject({
    evidenceConfidence: 'low',
    touchedFiles: ['src/new.ts', 'lib/新 file.ts'],
  })
})

test.each([{ taskId: '../..' }, { taskDir: '../other' }, { taskDir: 'missing' }])('%j is bad input', async (input) => {
  const p = shop()
  const before = p.snapshot()
  const answer = await p.dispatch('autoCrystallize', input)
  expect(!answer.ok && isBadInput(answer.error) && answer.error.message).toMatch(/^task(?:Id|Dir): /)
  expect(p.snapshot()).toEqual(before)
})

test('a project without a vault is skipped', async () => {
  const p = scratchProject()
  expect(await p.call('autoCrystallize', HTTP)).toMatchObject({ mode: 'no-knowledge', skipped: true, sessionId: null })
  expect(p.snapshot()).toEqual({})
})
