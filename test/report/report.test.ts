import { execSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { recordEvents, type Outcome } from '../../src-main/subjects/report/events'
import { describeReport } from '../../src-main/subjects/report/text'
import { note, PK_BIN, profile, scratchProject } from '../support/projects'

const inDays = (days: number) => new Date(Date.now() + days * 24 * 3600 * 1000)
const did = (rule: string, ...outcomes: Outcome[]) => outcomes.map((outcome) => ({ rule, outcome, violation: 'v' }))
const shop = () =>
  scratchProject({
    ...profile(),
    ...note('rule', 'rule-log', { former_ids: ['rule-console'], checks: [{ regex: 'console' }] }),
    ...note('rule', 'rule-push', { priority: 'strong' }),
    ...note('rule', 'rule-idle'),
    ...note('rule', 'rule-kept', { checks: [{ regex: 'eval' }] }),
    'AGENTS.md': '- Use pnpm.\n- A tour.\n',
  })

test('counts across worktrees, renames and damaged lines', async () => {
  const { root, call, commit, git } = shop()
  expect(describeReport(await call('report', {}), undefined)).toMatch(/^Nothing is recorded yet/)
  await call('curate', { entries: [{ source: 'AGENTS.md', line: 1, commands: 'npm' }] })
  commit()
  const other = join(root, '../other')
  git('worktree', 'add', other)
  recordEvents(root, 'old', inDays(-10), [{ outcome: 'shown', rule: 'rule-console', tokens: 30 }])
  appendFileSync(join(root, '.pk-local/rule-events.jsonl'), '{"at":\nnull\n')
  recordEvents(root, 'a', inDays(0), [{ outcome: 'shown', rule: null, tokens: 100 }])
  recordEvents(other, 'b', inDays(0), did('rule-log', 'broken', 'left', 'mended'))

  const report = await call('report', {})
  expect(report).toMatchObject({ tokens: 130, sessions: 3, suggestions: [], warnings: [expect.stringContaining('2')] })
  expect(report.rules[0]).toMatchObject({ id: 'rule-log', shown: 1, broken: 1, mended: 1, left: 0, tokens: 30 })
  expect(describeReport(report, undefined)).toMatch(/estimated 130 tokens[^]*Never fired\n {2}AGENTS.md:1 - Use pnpm/)
  expect(report.rules).toHaveLength(5)
  expect((await call('report', { since: 7 })).tokens).toBe(100)
})

test('suggests with enough evidence, and the command to enforce works', async () => {
  const { root, call } = shop()
  for (let n = 0; n < 21; n++) {
    const events = [...did('rule-log', 'broken', 'left'), ...did('rule-push', 'refused', 'dismissed')]
    recordEvents(root, `chat-${n}`, inDays(2 * n + 1), events)
    if (n === 1) expect((await call('report', {})).suggestions).toEqual([])
  }
  const { suggestions } = await call('report', {})
  expect(suggestions.map(({ action, id }) => `${action} ${id}`)).toEqual([
    'enforce rule-log',
    'narrow rule-push',
    'delete rule-idle',
  ])
  execSync(`pk() { "$NODE" "$PK" "$@"; }; ${suggestions[0]!.command}`, {
    cwd: root,
    env: { ...process.env, NODE: process.execPath, PK: PK_BIN },
    stdio: 'pipe',
  })
  expect((await call('show', { id: 'rule-log' })).node).toMatchObject({ priority: 'strong' })
})
