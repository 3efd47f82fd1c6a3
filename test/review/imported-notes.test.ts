import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { note } from '../support/projects'
import { INCUBATING, option, vaultWith } from './support'

const OLD = '- Never log card numbers in `src/pay.ts`.\n'
const NEW = '- Always log masked card numbers in `src/pay.ts`.\n'
const record = (chosen: string) =>
  `# Queue\n\n## Context\n\nJobs get lost.\n\n## Considered Options\n\n* Kafka\n* Redis\n\n## Decision Outcome\n\nChosen option: "${chosen}", because it fits.\n`

async function imported(files) {
  const scratch = vaultWith({ 'src/pay.ts': '', ...files })
  const [{ id }] = (await scratch.call('import', {})).nodes
  const told = async () => {
    const task = 'log card numbers'
    const { matchedRules } = await scratch.call('preflight', { task, files: ['src/pay.ts'], command: 'ls' })
    const { nodes } = await scratch.call('why', { path: 'src/pay.ts' })
    const bundles = [
      await scratch.call('bundle', { task, unit: 'bytes' }),
      await scratch.call('bundle', { unit: 'bytes' }),
    ]
    return JSON.stringify([matchedRules, nodes, bundles.map(({ text }) => text)])
  }
  const recommended = async () => (await scratch.call('status', {})).recommendedOptions
  return { ...scratch, id, told, recommended, text: async () => scratch.read((await scratch.node(id)).path) }
}

test('a note whose source changed gives way to the passage until it is verified, and one that moved does not', async () => {
  const { call, write, id, told } = await imported({ 'AGENTS.md': OLD })
  write({ 'AGENTS.md': '', 'CLAUDE.md': OLD })
  expect(await told()).toContain(id)
  write({ 'AGENTS.md': NEW, 'CLAUDE.md': '' })
  expect(await told()).toContain('Always log masked')
  expect(await told()).not.toContain('Never log')
  expect((await call('show', { id })).outdated).toContain('AGENTS.md')
  expect((await call('search', { query: 'card' })).results.find((one) => one.id === id)?.outdated).toBe(true)
  await call('verify', { id })
  expect(await told()).toContain('Never log')
})

test('the checks of an outdated note refuse nothing', async () => {
  const { call, write, node, id, text } = await imported({ 'AGENTS.md': OLD, 'src/pay.ts': 'log(card)\n' })
  await call('accept', { id })
  write({ [(await node(id)).path]: (await text()).replace('---\n', '---\nchecks:\n  - regex: card\n') })
  expect(JSON.stringify(await call('check', {}))).toContain(id)
  write({ 'AGENTS.md': NEW })
  expect(JSON.stringify(await call('check', {}))).not.toContain(id)
})

test('rewording an unedited note leaves none of the old words', async () => {
  const { call, write, id, text } = await imported({ 'AGENTS.md': OLD })
  write({ 'AGENTS.md': NEW })
  const { actions } = (await call('review', {})).items.find(({ kind }) => kind === 'source')!
  await call('decide', { decisions: actions.slice(0, 1) })
  expect(await text()).toContain('## Summary\n\nAlways log masked card numbers in `src/pay.ts`.\n\n## ')
  expect(await text()).not.toContain('Never log')
  expect((await call('reword', { id })).change).toBeNull()
})

test("rewording keeps a person's fields, summary and text", async () => {
  const { call, write, node, id, text } = await imported({ 'AGENTS.md': OLD })
  const edited = (await text())
    .replace(/^title: .*/m, 'title: Cards\nowner: Анна')
    .replace(/^summary: .*/m, 'summary: Never log card numbers, says Legal.')
    .replace('## Source', 'Even in tests.\n\n## History\n\nThe 2024 audit.\n\n## Source')
  write({ [(await node(id)).path]: edited.replaceAll('\n', '\r\n'), 'AGENTS.md': NEW })
  await call('reword', { id })
  expect(await node(id)).toMatchObject({ title: 'Cards', summary: NEW.slice(2, -1) })
  for (const words of ['owner: Анна', 'says Legal.', 'Even in tests.', '## History\r\n\r\nThe 2024 audit.'])
    expect(await text()).toContain(words)
  expect(await text()).not.toMatch(/[^\r]\n/)
})

test('the chosen option is recommended whatever is accepted, and rewording follows a new choice', async () => {
  const file = 'docs/adr/0001-queue.md'
  const { call, write, root, id, recommended, text } = await imported({ [file]: record('Kafka') })
  const git = (...args) => execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@b.c', ...args], { cwd: root })
  for (const args of [
    ['init', '-q'],
    ['add', file],
    ['commit', '-qm', 'Decide'],
  ])
    git(...args)
  await call('accept', { id: 'option-redis' })
  expect(await recommended()).toEqual(['option-kafka'])
  expect((await call('accept', { id })).action.options).toEqual(['option-kafka'])
  write({ [file]: record('Redis') })
  await call('reword', { id })
  expect(await recommended()).toEqual(['option-redis'])
  expect(await text()).not.toMatch(/Kept from|"Kafka"/)
})

test('pending options leave and return with their practice, and several ids are one change or none', async () => {
  const pending = { ...INCUBATING, review_status: 'pending' }
  const { call, node, snapshot } = vaultWith({ ...option('a', 80, pending), ...note('rule', 'r', pending) })
  const before = snapshot()
  await expect(call('reject', { id: 'http', more: ['r', 'ghost'] })).rejects.toThrow('ghost')
  expect(snapshot()).toEqual(before)
  expect((await call('reject', { id: 'http', more: ['r', 'r'] })).actions).toHaveLength(2)
  expect(await node('a')).toMatchObject({ status: 'archived', review_status: 'pending' })
  await call('restore', { id: 'http' })
  expect(await node('a')).toMatchObject({ status: 'active' })
})
