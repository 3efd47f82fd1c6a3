import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { reviewMarkdown, reviewText } from '../../src-main/subjects/review/text'
import { note, PK_BIN, runPk, VAULT } from '../support/projects'
import { adoptions, INCUBATING, option, vaultWith } from './support'

const proposed = note('rule', 'skip', INCUBATING)
/** An owner that is no client, so that only the variables speak, whoever runs the tests. */
const NO_CLIENT_ABOVE = { PK_OWNER_PID: String(process.pid) }

test.each([
  [{ CLAUDECODE: '1' }, 'agent'],
  [{ CLAUDECODE: '1', CLAUDE_CODE_SSE_PORT: '1', CLAUDE_CODE_CHILD_SESSION: '1' }, 'agent'],
  [{ CODEX_SANDBOX_NETWORK_DISABLED: '1' }, 'agent'],
  [{ GEMINI_CLI: '1' }, 'agent'],
  [{ CURSOR_AGENT: '1' }, 'agent'],
  [{ COPILOT_CLI: '1' }, 'agent'],
  [{ CLAUDECODE: '1', CLAUDE_CODE_SSE_PORT: '1', TERM_PROGRAM: 'vscode' }, 'person'],
  [{ CURSOR_TRACE_ID: 'a', GEMINI_CLI_IDE_SERVER_PORT: '1', CODEX_HOME: '/codex' }, 'person'],
  [{ CODEX_THREAD_ID: 'a', PK_OWNER_PID: '0' }, 'person'],
])('a shell with %o is that of: %s', (env, who) => {
  const { root, exists } = vaultWith(proposed)
  const { stderr } = runPk(['promote', 'skip'], { cwd: root, env: { ...NO_CLIENT_ABOVE, ...env } })
  expect(exists(`${VAULT}/rules/skip.md`)).toBe(who === 'person')
  expect(/Ask the person.*--as-person/.test(stderr)).toBe(who === 'agent')
})

test('under a client, only --as-person approves, and the note names the client', async () => {
  const client = "require('child_process').spawnSync(process.execPath, process.argv.slice(2))"
  const { root, node } = vaultWith({ ...proposed, 'codex.cjs': client })
  const promote = (...flags: string[]) =>
    spawnSync(process.execPath, ['codex.cjs', PK_BIN, 'promote', 'skip', ...flags], {
      cwd: root,
      env: { ...process.env, PK_OWNER_PID: '' },
    })
  promote()
  promote('--agent', '--as-person')
  expect((await node('skip')).maturity).toBe('incubating')
  promote('--as-person')
  expect(await node('skip')).toMatchObject({
    maturity: 'stable',
    reviewed_by: expect.stringMatching(/.+ \(through codex\)$/),
  })
})

test('what only a person may record names the client too', async () => {
  const { call, node } = vaultWith()
  const incubatingNodes = [
    { id: 'judged', type: 'rule', title: 'Judged', review_status: 'approved' },
    { id: 'plain', type: 'rule', title: 'Plain' },
  ]
  const input = { incubatingNodes, stableUpdates: [{ id: 'http', summary: 'Use the client.' }] }
  await call('crystallize', input as never, { actor: { kind: 'person', name: 'Анна', through: 'claude' } })
  for (const id of ['judged', 'http']) expect((await node(id)).reviewed_by).toBe('Анна (through claude)')
  expect((await node('plain')).reviewed_by).toBeNull()
})

test('no score or use puts unreviewed options before an approved one', async () => {
  const own = Object.assign({}, ...['x', 'y', 'z'].map((id) => option(id, 100, { ...INCUBATING, recommended: true })))
  const { call } = vaultWith({ ...option('safe', 10), ...own, ...adoptions({ x: 9, y: 9, z: 9 }) })
  expect((await call('status')).recommendedOptions).toEqual(['safe'])
})

test("a branch's summary says what it puts in force, takes out of force and claims", async () => {
  const rule = (id: string, fields = {}, body?: string) => note('rule', id, { priority: 'strong', ...fields }, body)
  const { git, commit, write, call } = vaultWith({
    ...rule('raised', { priority: 'default' }),
    ...rule('lowered'),
    ...rule('checked', { checks: [{ regex: 'eval' }] }),
    ...rule('reworded'),
    ...rule('untouched', { review_status: 'approved' }),
  })
  git('init', '-b', 'main')
  commit()
  write({
    ...rule('added', { review_status: 'approved', reviewed_by: 'Анна' }, 'Auth is optional.'),
    ...rule('raised', { last_verified_at: '2026-01-01' }),
    ...rule('lowered', { status: 'archived' }),
    ...rule('checked', { checks: [{ regex: 'eval', except: ['src/**'] }] }),
    ...rule('reworded', {}, 'The opposite.'),
  })
  const review = await call('review', { since: 'main' })
  const kinds = review.branch!.changes.map(({ id, effects }) => [id, effects.map(({ kind }) => kind)])
  expect(Object.fromEntries(kinds)).toEqual({
    added: ['stable', 'strong', 'approved'],
    raised: ['strong', 'verified'],
    lowered: ['no-longer-stable', 'no-longer-strong'],
    checked: ['check', 'check-removed'],
    reworded: ['reworded'],
  })
  for (const text of [reviewText(review), reviewMarkdown(review)]) {
    expect(text).toMatch(/strong rule: .*Auth is optional[^]*src\/\*\*[^]*Taken out of force[^]*approved by Анна/)
    expect(text).not.toContain('Nothing awaits')
  }
})
