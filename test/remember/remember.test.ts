import { expect, test } from 'vitest'
import type { Input } from '../../src-main/operations/table'
import { reviewText } from '../../src-main/subjects/review/text'
import { note, profile, scratchProject, type Files } from '../support/projects'
import { TOKEN } from '../support/secrets'

const AGENTS = '- Use pnpm, not npm.\n\n## Never\n\n- Commit lock files by hand\n'
const LOGGING = {
  text: 'Use the logger',
  checks: [{ pattern: 'console.log($$$A)', paths: ['src'] }],
  examples: { bad: 'console.log(order)', good: 'logger.info("console.log(order)")' },
}

function shop(files: Files = {}) {
  const scratch = scratchProject({ ...profile(), 'AGENTS.md': AGENTS, 'src/a.ts': 'export {}\n', ...files })
  const as = (kind: 'person' | 'agent') => (input: Input<'remember'>) =>
    scratch.call('remember', input, { actor: { kind, name: kind === 'person' ? 'Ann' : 'codex' } })
  const node = async (id: string) => (await scratch.call('show', { id })).node
  return { ...scratch, person: as('person'), agent: as('agent'), node }
}

test("a person's rule is one approved note in their words, which its trigger brings", async () => {
  const { person, node, snapshot, call } = shop()
  const before = Object.keys(snapshot())
  const text = '不要强制推送: "main" #1'
  const { id, path, outcome, warnings } = await person({ text, commands: 'git push -f', strong: true, why: '会丢提交' })

  expect({ outcome, warnings }).toEqual({ outcome: 'approved', warnings: [] })
  expect(id).toMatch(/^rule-不要强制推送-main-1-\w{6}$/)
  expect(Object.keys(snapshot()).filter((file) => !before.includes(file))).toEqual([path])
  expect(await node(id)).toMatchObject({ summary: text, maturity: 'stable', priority: 'strong', owner: 'Ann' })
  expect((await call('preflight', { command: 'cd a && git push -f' })).matchedRules).toMatchObject([{ id }])
  expect((await person({ text: 'Answer briefly' })).warnings).toEqual([expect.stringContaining('only a prompt')])
})

test("an agent's check is back-tested, advised at once, and enforced only after acceptance", async () => {
  const { agent, call, write, commit, git } = shop()
  commit()
  write({ 'src/a.ts': 'console.log(1)\nconsole.log(2)\n', 'tools/b.ts': 'console.log(3)\n' })
  commit()
  const breaking = git('rev-parse', 'HEAD').trim()
  write({ 'src/a.ts': 'console.log(1)\n// console.log(2)\n' })
  commit()

  const { id, outcome, backtest } = await agent({ ...LOGGING, strong: true })
  expect(outcome).toBe('proposed')
  expect(backtest).toMatchObject({ commits: 3, fired: 2, checks: { firedIn: [breaking] }, places: ['src/a.ts:1'] })
  const diff = '--- a/src/a.ts\n+++ b/src/a.ts\n@@ -1 +1 @@\n-a\n+console.log(user)\n'
  expect((await call('preflight', { diff })).matchedRules).toMatchObject([{ id }])
  expect(reviewText(await call('review', {}))).toMatch(/strong rule[^]*code console\.log\([^]*Check: .*\$\$\$A/)
  expect((await call('check', {})).violations).toEqual([])

  await call('decide', { decisions: [{ action: 'accept', id }] })
  expect((await call('check', {})).violations).toMatchObject([{ node_id: id, severity: 'error' }])
})

test.each([
  [{ examples: { bad: 'print(1)', good: 'x()' } }, /does not match the bad example/],
  [{ examples: { bad: 'console.log(1)', good: 'console.log()' } }, /matches the good example/],
  [{ examples: { bad: ['console.log(1)', 'alert(1)'], good: 'x()' } }, /No check matches .*alert/],
  [{ examples: { bad: 'console.log(1)' } }, /needs "good"/],
  [{ checks: { regex: '(' } }, /^checks\[0\]: /],
  [{ checks: { command: 'git push -f' }, examples: { bad: 'echo "git push -f"', good: 'ls' } }, /does not match/],
  [{ paths: '../other' }, /leaves the project/],
  [{ conflictsWith: 'ghost' }, /"ghost" is no passage/],
  [{ text: `Log in with ${TOKEN}` }, /secret/],
  [{ text: '…' }, /in words/],
])('%j is refused, and nothing is written', async (change, cause) => {
  const { agent, snapshot } = shop()
  const before = snapshot()
  await expect(agent({ ...LOGGING, ...change })).rejects.toThrow(cause)
  expect(snapshot()).toEqual(before)
})

test('a repeat writes nothing, and its offer sharpens the rule that says it', async () => {
  const { agent, call, snapshot } = shop({
    ...note('rule', 'rule-no-orm', { summary: 'Avoid the ORM.', review_status: 'rejected', rejected_reason: 'No' }),
  })
  const before = snapshot()
  const { id, outcome, existing, sharpen } = await agent({ text: 'Always use pnpm, never npm', commands: 'npm i' })
  expect({ outcome, place: existing?.place }).toEqual({ outcome: 'already-said', place: 'AGENTS.md:1' })
  expect((await agent({ text: 'Never commit lock files by hand' })).existing?.place).toBe('AGENTS.md:5')
  expect(await agent({ text: 'Never use the ORM' })).toMatchObject({ outcome: 'rejected-before', id: 'rule-no-orm' })
  expect(snapshot()).toEqual(before)

  await call('curate', sharpen!)
  expect((await call('preflight', { command: 'npm i x' })).matchedRules).toMatchObject([{ id }])
  expect((await agent({ text: 'Use pnpm, not npm', anyway: true })).outcome).toBe('proposed')
})

test('an opposite goes to review beside its rival, and superseding puts it in force', async () => {
  const { person, agent, call, node } = shop({
    ...note('rule', 'rule-tabs', { summary: 'Indent with tabs.', applies_when: { path_prefixes: ['src'] } }),
    'api/b.py': '',
  })
  expect((await person({ text: 'Do not indent with tabs', paths: 'api' })).outcome).toBe('approved')
  const { id } = await person({ text: 'Never indent with tabs', paths: 'src', anyway: true })
  expect(await node(id)).toMatchObject({ maturity: 'incubating', conflicts_with: ['rule-tabs'] })
  await person({ text: 'Commit lock files by hand' })
  await agent({ text: 'Install with yarn', conflictsWith: 'AGENTS.md:1' })

  const conflicts = (await call('review', {})).items.filter(({ kind }) => kind === 'conflict')
  expect(conflicts.map(({ rival }) => rival?.passage ?? rival?.id)).toEqual(['AGENTS.md:5', 'AGENTS.md:1', 'rule-tabs'])
  await call('decide', { decisions: conflicts[2]!.actions.slice(0, 1) })
  expect([await node(id), await node('rule-tabs')]).toMatchObject([{ maturity: 'stable' }, { superseded_by: id }])
})

test('the command joins flags, their plurals and --input', async () => {
  const { pk, write, node } = shop()
  write({ 'in.json': JSON.stringify({ code: 'a(', why: null }) })
  const { id } = pk('remember', 'Go slowly', '--input=in.json', '--code=b(', '--paths=src', '--json').json()
  expect(await node(id)).toMatchObject({ applies_when: { code: ['a(', 'b('], path_prefixes: ['src'] } })
})
