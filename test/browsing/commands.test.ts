import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commands } from '../../src-main/faces/cli/commands'
import {
  DEMO,
  hasShared,
  note,
  PK_BIN,
  profile,
  runPk,
  scratchFolder,
  scratchProject,
  SHARED,
  VAULT,
} from '../support/projects'

test('the root is found upward, or given first, or with -C', () => {
  const { root } = scratchProject({
    ...profile({ title: 'Ferries' }),
    ...note('rule', 'src', { title: 'Tickets' }),
    'src/a.ts': '',
  })
  expect(runPk(['status'], { cwd: join(root, 'src') }).stdout).toContain('Ferries')
  for (const args of [
    [root, 'src'],
    ['src', '-C', join(root, VAULT)],
  ]) {
    expect(runPk(['show', ...args, '--json']).json().node.title).toBe('Tickets')
  }
  // A required argument fills first, although a folder has that name.
  expect(runPk(['show', 'src'], { cwd: root }).stdout).toContain('Tickets')
  expect(runPk(['search', root, 'some', 'ticket', '--json']).json().results[0].id).toBe('src')
})

test.each([
  [['status', './missing'], 'not-found', 'does not exist'],
  [['search', './missing', 'words'], 'not-found', 'does not exist'],
  [['status'], 'no-project', 'pk init'],
  [['show', DEMO, 'ghost'], 'not-found', '"ghost"'],
  [['show'], 'usage', 'Missing id'],
  [['status', 'a', 'b'], 'usage', 'Too many'],
  [['stats'], 'usage', 'status'],
  [['search', 'x', '--limit', 'many'], 'usage', 'whole number'],
])('pk %j exits 2 and names the cause', (args, code, words) => {
  const { status, json, stderr } = runPk([...args, '--json'], { cwd: scratchFolder() })
  expect([status, stderr]).toEqual([2, ''])
  expect(json()).toMatchObject({ ok: false, error: { code, message: expect.stringContaining(words) } })
})

test('without --json a failure is one line on stderr', () => {
  expect(runPk(['status', '/no/such/folder'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'pk: Cannot open the folder /no/such/folder: it does not exist.\n',
  })
})

test('a broken note is listed with file and line, and the others work', () => {
  const { pk } = scratchProject({
    ...note('rule', 'good'),
    [`${VAULT}/rules/bad.md`]: '---\ntitle: [a\n  b: {\n---\nHarbour\n',
  })
  expect(pk('status').stdout).toContain(`${VAULT}/rules/bad.md:3`)
  expect(pk('search', 'harbour', '--json').json().results).toMatchObject([{ id: 'bad' }])
  expect(pk('show', 'good').status).toBe(0)
})

test('show gives the node as in graph data, and what refers to it', async () => {
  const { call } = scratchProject({
    ...note('practice', 'p', { former_ids: ['old'] }),
    ...note('option', 'o', { practice: 'p' }),
    ...note('rule', 'r', {}, 'See [[p]].'),
    ...note('session', 's', { adopted_nodes: ['old'] }),
  })
  const expected = { node: { id: 'p', recommended_options: { global: 'o' } }, backlinks: ['o', 'r', 's'] }
  expect(await call('show', { id: 'p' })).toMatchObject(expected)
  expect(await call('show', { id: 'old' })).toMatchObject(expected)
})

test('every command has an example of itself, which --help prints', () => {
  for (const { name, example } of commands) expect(example).toContain(`pk ${name}`)
  expect(runPk(['show', '--help']).stdout).toMatch(/pk show \[root\] <id>[^]*Example:\n {2}pk show /)
})

test('--help opens with the commands of a normal day, and has a group for every other', () => {
  const [, , first, ...rest] = runPk(['--help']).stdout.split('\n\n')
  expect(first.match(/^(?:Every day:| {2}\w+)/gm)?.join('')).toBe(
    'Every day:  setup  curate  remember  why  review  studio',
  )
  expect(rest.join()).not.toContain('More:')
  for (const { name } of commands) expect([first, ...rest].join('\n')).toContain(`\n  ${name.split(' ')[0]} `)
})

test('a reader that closes its pipe early gets no error', () => {
  const { stderr } = spawnSync('sh', ['-c', '"$0" "$1" --help | true', process.execPath, PK_BIN], { encoding: 'utf8' })
  expect(stderr).toBe('')
})

test.skipIf(!hasShared)('status reads the folders of both earlier tools', () => {
  expect(runPk(['status', join(SHARED, 'samples/pk-upstream/sample-project'), '--json']).json()).toMatchObject({
    stableNodes: 5,
    incubatingNodes: 1,
    recentSessions: [{ id: 'session-2026-04-23-sample', date: '2026-04-23' }],
    recommendedOptions: ['option-unified-client'],
  })
  expect(runPk(['status', join(SHARED, 'samples/memory-upstream'), '--json']).json()).toMatchObject({
    journalEntries: 6,
    decisions: 3,
  })
})
