import { expect, test } from 'vitest'
import { annotationLine } from '../../src-main/faces/cli/github'
import { git } from '../support/git'
import { DEMO, scratchProject, VAULT } from '../support/projects'
import { at, json, sound, vaultWith } from './support'

test('the demo project has no errors or warnings', async () => {
  const { issues } = await scratchProject({}, DEMO).call('lint')
  expect(issues.filter(({ severity }) => severity !== 'info')).toEqual([])
})

test('the report has its totals, pools and tallies, and lists issues stage by stage', async () => {
  const report = await vaultWith(
    sound('practice', 'p', { keywords: [] }),
    sound('rule', 'r', { source_evidence: [], applies_to: ['p'], priority: 'strong' }),
  ).lint()
  const codes = ['node-missing-evidence', 'wiki-no-preflight-surface', 'wiki-missing-owner-for-strong-rule']
  expect(report).toMatchObject({
    generated_at: '2026-06-01T12:00:00.000Z',
    summary: { total_nodes: 4, total_edges: 2, issue_count: 3, recommendation_pool_count: 2 },
    recommendationPools: ['global', 'project-current'].map((view_id) => ({
      practice_id: 'p',
      view_id,
      option_ids: ['o'],
      recommended_option_id: 'o',
    })),
    issues: codes.map((code) => ({ code })),
    staleness: { issue_count: 1, by_code: { [codes[2]]: 1 } },
    usefulness: { issue_count: 0 },
    wikiQuality: { issue_count: 1, by_code: { [codes[1]]: 1 } },
  })
})

test('settings silence a code or change its severity, and malformed ones are a finding', async () => {
  const { issues, write } = vaultWith(sound('practice', 'p', { keywords: [], source_evidence: [] }))
  write(json('settings.json', { lint: { 'node-missing-evidence': 'off', 'wiki-no-preflight-surface': 'error' } }))
  expect(await issues()).toMatchObject([{ code: 'wiki-no-preflight-surface', severity: 'error' }])
  write(json('settings.json', { lint: { 'node-missing-evidence': 'quiet' } }))
  expect(await issues()).toMatchObject([
    {},
    { severity: 'warning' },
    { code: 'syntax-error', file: `${VAULT}/settings.json` },
  ])
})

test('errors fail the command, and warnings only when it is strict', () => {
  const { pk, write } = vaultWith(sound('practice', 'p', { summary: '' }))
  expect(pk('lint')).toMatchObject({ status: 0, stdout: expect.stringContaining('0 errors, 1 warning') })
  expect(pk('lint', '--strict').status).toBe(1)
  expect(pk('lint', '--strict', '--fix', '--json').json()).toMatchObject({
    issues: [],
    fixed: [{ code: 'wiki-missing-summary' }],
  })
  write(at('rules/r.md', '---js\n({ title: process.exit(7) })\n---\n'))
  expect(pk('lint').status).toBe(1)
  expect(pk('lint', '--format', 'xml').status).toBe(2)
})

test('annotations name files from the top of the repository', () => {
  const { root, pk } = vaultWith(sound('practice', 'p', { keywords: [] }))
  git(`${root}/..`, 'init')
  const place = `::warning file=my #1 项目 100%25/${VAULT}/practices/p.md,line=6,title=wiki-no-preflight-surface::`
  expect(pk('lint', '--format', 'github').stdout).toContain(place)
})

test("a note's text cannot start a workflow command of its own", () => {
  const line = annotationLine({
    file: 'a,b:c.md',
    line: 2,
    column: 3,
    endColumn: 6,
    code: 'x',
    severity: 'info',
    message: '5%\r\n::error::',
  })
  expect(line).toBe('::notice file=a%2Cb%3Ac.md,line=2,col=3,endColumn=5,title=x::5%25%0D%0A::error::')
})
