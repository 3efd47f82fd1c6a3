import { join } from 'node:path'
import { expect, test } from 'vitest'
import { note, profile, scratchProject } from '../support/projects'

const AGENTS = `# Rules

- Never call \`eval\`.
- Give every \`fetch\` a timeout.
- Never publish by hand.
- Ask before changing billing.
- Write no \`debugger\` statement.
- Rotate the signing key with the runbook.
`

async function governed(files = {}) {
  const project = scratchProject({ ...profile(), 'AGENTS.md': AGENTS, 'src/a.js': 'one()\neval(old)\n', ...files })
  project.git('init', '-q')
  const entries = [
    { line: 3, code: ['eval('], strong: true, checks: [{ regex: 'eval\\(' }] },
    { line: 4, code: ['fetch('] },
    { line: 5, commands: ['npm publish'], strong: true },
    { line: 6, paths: ['billing/**'] },
    { line: 7, checks: [{ regex: 'debugger' }] },
    { line: 8, requests: ['rotate the signing key'] },
  ]
  await project.call('curate', { entries: entries.map((entry) => ({ source: 'AGENTS.md', ...entry })) })
  project.commit('Begin')
  const { rules } = await project.call('ruleList')
  const attempt = async (action, client = 'gemini') => {
    const trial = await project.call('tryAction', { client, action })
    const lineOf = (id) => rules.find((rule) => rule.id === id).line
    return { ...trial, fates: Object.fromEntries(trial.rules.map(({ id, fate }) => [lineOf(id), fate])) }
  }
  return { ...project, attempt }
}

test('a trial gives the very words of the hooks, and records nothing', async () => {
  const { call, attempt, root, exists } = await governed()
  const diff = '--- /dev/null\n+++ b/src/b.js\n@@ -0,0 +1,2 @@\n+fetch(url)\n+eval(text)\n'
  const change = await attempt({ kind: 'change', diff })
  const command = await attempt({ kind: 'command', text: 'cd src && npm publish' })
  const prompt = await attempt({ kind: 'prompt', text: 'please rotate the signing key' })
  expect([change.fates, command.fates, prompt.fates]).toEqual([
    { 3: 'refuses', 4: 'told' },
    { 5: 'read-first' },
    { 8: 'told' },
  ])
  expect((await call('report')).sessions).toBe(0)
  expect(exists('.pk-local/sessions')).toBe(false)

  const session = { client: 'gemini', id: 'real' }
  const edit = { kind: 'write', path: join(root, 'src/b.js'), text: 'fetch(url)\neval(text)\n', before: null }
  const tool = { reads: [], edits: [edit], shell: null }
  const shell = { reads: [], edits: [], shell: { command: 'cd src && npm publish', cwd: root } }
  await call('hookStart', session)
  expect(await call('hookBeforeTool', { ...session, tool })).toEqual({ refusal: change.refusal })
  expect([(await call('hookAfterTool', { ...session, tool })).context]).toEqual(change.answers)
  expect(await call('hookBeforeTool', { ...session, tool: shell })).toEqual({ refusal: command.refusal })
  const heard = await call('hookPrompt', { ...session, prompt: 'please rotate the signing key' })
  expect([heard.context]).toEqual(prompt.answers)
})

test('a change is the same pasted, uncommitted or committed, and an old violation is not its own', async () => {
  const { attempt, write, git, commit } = await governed()
  write({ 'src/a.js': 'one()\n  eval(old)\ndebugger\n', 'billing/计费.js': 'charge()\n' })
  const expected = { refusal: null, files: 2, fates: { 7: 'broken', 6: 'told', 3: 'at-start' } }
  const trials = [await attempt({ kind: 'change', uncommitted: true })]
  commit('Charge')
  trials.push(await attempt({ kind: 'change', commit: 'HEAD' }))
  trials.push(await attempt({ kind: 'change', diff: `${git('show', 'HEAD')}\n`.replaceAll('\n', '\r\n') }))
  for (const trial of trials) {
    expect(trial).toMatchObject(expected)
    expect(trial.rules[0].breaches).toEqual([{ path: 'src/a.js', line: 3, text: 'debugger' }])
  }
  expect(trials[1].commit.subject).toBe('Charge')
  // Codex reads AGENTS.md by itself, and Cursor has no hook for a prompt.
  expect((await attempt({ kind: 'change', commit: 'HEAD' }, 'codex')).fates[6]).toBe('loaded')
  expect(await attempt({ kind: 'prompt', text: 'rotate the signing key' }, 'cursor')).toMatchObject({
    unheard: true,
    answers: [],
  })

  await expect(attempt({ kind: 'change', commit: '--all' })).rejects.toThrow('There is no commit "--all"')
  await expect(attempt({ kind: 'change', diff: 'hello' })).rejects.toThrow('no unified diff')
  await expect(attempt({ kind: 'change', commit: 'HEAD', uncommitted: true })).rejects.toThrow('only one')
})

test('rules that do not fit one answer come with the next', async () => {
  const many = Array.from({ length: 12 }, (_, n) =>
    note('rule', `rule-${n}`, { applies_when: { code: ['wait('] } }, `## Summary\n\n${`Reason ${n}. `.repeat(40)}`),
  )
  const { call } = scratchProject(Object.assign(profile(), ...many))
  const diff = '--- a/a.js\n+++ b/a.js\n@@ -1 +1 @@\n-go()\n+wait(1)\n'
  const { answers, rules } = await call('tryAction', { client: 'claude', action: { kind: 'change', diff } })
  expect(answers.length).toBeGreaterThan(1)
  expect(rules).toHaveLength(12)
  expect(new Set(rules.map(({ fate }) => fate))).toEqual(new Set(['told', 'later']))
})

test('a bundle takes a change, and outlives a stored pin of a note that has gone', async () => {
  const { call, write } = await governed()
  write({ 'src/c.js': 'fetch(url)\n' })
  const { included, gone } = await call('bundle', { uncommitted: true, pin: ['ghost'], stored: true })
  expect(included.map(({ passage, detail }) => [passage?.line, detail])).toEqual([[4, 'fetch(']])
  expect(gone).toEqual(['ghost'])
})
