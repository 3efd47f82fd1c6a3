import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { PkError } from '../../src-main/base/errors'
import { findEntries } from '../../src-main/subjects/curate/run/find-entries'
import { runBatches } from '../../src-main/subjects/curate/run/run-batches'
import { note, PK_BIN, profile, runPk, scratchFolder, scratchProject, VAULT } from '../support/projects'

const RULES = {
  ...profile(),
  'AGENTS.md': '- Use the logger.\n- Never force-push.\n- Keep names short.\n- Пишите тесты.\n',
}
const TRIGGERS = `${VAULT}/triggers/AGENTS.md.triggers`
const entry = (id: string | undefined, triggers: object = { commands: ['git commit'] }) => ({ id, ...triggers })
const answer = (...entries: unknown[]) => JSON.stringify({ entries })

test.each([
  [
    'prose and fences',
    'Use {"braces"} so:\n```json\n{"entries": [{"id": "a", "code": ["} \\" {"]}]}\n```\nDone.',
    ['a'],
  ],
  ['a bare list', '[{"id": "a"}, {"id": "b"}]', ['a', 'b']],
  ['a malformed entry', '{"entries": [{"id": "a"}, {"id": "b", "code": ["x"y"]}, {"id": "c"},]}', ['a', 'c']],
  ['an answer that is cut short', '{"entries": [{"id": "a"}, {"id": "b", "code": ["x', ['a']],
  ['a correction', `${answer({ id: 'a' }, { id: 'b' })} No, rather ${answer({ id: 'a' })}`, ['b', 'a']],
  ['a refusal', 'I cannot help with that.', []],
])('entries are found in %s', (_name, reply, ids) => {
  expect(findEntries(reply)).toMatchObject(ids.map((id) => ({ id })))
})

async function scripted(files = {}) {
  const scratch = scratchProject({ ...RULES, ...files })
  const ids = (await scratch.call('curateBatch')).pending.map(({ id }) => id)
  const prompts: string[] = []
  const run = (replies: (string | Error)[], limit?: number) =>
    runBatches(
      {
        async ask(prompt) {
          prompts.push(prompt)
          const reply = replies.shift() ?? 'No.'
          if (reply instanceof Error) throw reply
          return reply
        },
        batch: (paging) => scratch.call('curateBatch', paging),
        curate: (entries, dryRun) => scratch.call('curate', { entries }, { actor: { kind: 'agent' }, dryRun }),
        progress: () => undefined,
      },
      { limit },
    )
  return { ...scratch, ids, prompts, run }
}

test('the model is asked once more for what it left out or got wrong, and then no more', async () => {
  const { ids, prompts, run, read } = await scripted()
  const [a, b, c, d] = ids
  const result = await run([
    answer(entry(a), entry(b, { paths: ['no/such/folder'] }), entry(c, { paths: ['../out'] })),
    answer(entry(b, { commands: ['git push'] }), entry(c, { code: 7 })),
  ])
  expect(prompts).toHaveLength(2)
  expect(ids.map((id) => prompts[1]!.includes(`[${id}]`))).toEqual([false, true, true, true])
  expect(prompts[1]).toMatch(/no\/such\/folder[^]*leaves the project/)
  expect(result).toMatchObject({ applied: 2, refused: 1, remaining: 2 })
  expect(result.warnings).toEqual([expect.stringContaining(d!), expect.stringContaining(c!)])
  expect(read(TRIGGERS)).toContain('git push')
  expect(read(TRIGGERS)).not.toContain('no/such/folder')
})

test('an entry for another batch is refused', async () => {
  const { ids, run } = await scripted()
  const result = await run([answer(entry(ids[0]), entry(ids[1]), entry(ids[2]))], 2)
  expect(result).toMatchObject({ applied: 2, refused: 1, remaining: 2 })
  expect(result.warnings[0]).toContain(`(${ids[2]}) is not applied`)
})

test('revised triggers for an approved note are still one proposal', async () => {
  const { ids, run, call } = await scripted(note('rule', 'logs'))
  const others = ids.filter((id) => id !== 'logs').map((id) => entry(id))
  const result = await run([answer(...others, entry('logs', { paths: ['nowhere'] })), answer(entry('logs'))])
  expect(result).toMatchObject({ applied: 4, proposed: 1, remaining: 0 })
  expect((await call('review')).items).toMatchObject([{ ids: [result.proposal, 'logs'] }])
})

test('a first answer is kept when the revision fails, and a silent model ends the run', async () => {
  const { ids, run, prompts } = await scripted()
  await expect(run([], 1)).rejects.toThrow('3 batches in a row')
  expect(prompts).toHaveLength(6)
  await expect(run([answer(entry(ids[0])), new PkError('io', 'Gone.')])).rejects.toThrow(/Gone[^]*kept \(1 entry\)/)
})

/** Logs each call, then does what the word for that call in FAKE_STEPS says. */
const FAKE_CLIENT = `#!${process.execPath}
const fs = require('node:fs')
const prompt = fs.readFileSync(0, 'utf8')
const log = __dirname + '/calls'
const before = fs.existsSync(log) ? fs.readFileSync(log, 'utf8').trim().split('\\n').length : 0
const step = (process.env.FAKE_STEPS ?? '').split(' ')[before]
const ids = prompt.match(/(?<=^\\[)passage-\\w+/gm)
fs.appendFileSync(log, JSON.stringify({ pid: process.pid, cwd: process.cwd(), files: fs.readdirSync('.'), ids }) + '\\n')
if (step === 'hang') setInterval(() => {}, 1000)
else if (step === 'fail') process.exitCode = (console.log('Not logged in'), 1)
else console.log('Sure!', JSON.stringify({ entries: ids.map((id) => ({ id, commands: ['git commit'], ...(step === 'strong' && { strong: true }) })) }))
`

describe.skipIf(process.platform === 'win32')('with a client on the PATH', () => {
  function withClient(steps = '') {
    const scratch = scratchProject(RULES)
    const bin = scratchFolder()
    writeFileSync(join(bin, 'claude'), FAKE_CLIENT, { mode: 0o755 })
    const options = {
      cwd: scratch.root,
      env: { ...process.env, PATH: bin + delimiter + process.env.PATH, FAKE_STEPS: steps },
    }
    const log = join(bin, 'calls')
    const calls = () =>
      (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).map((line) => JSON.parse(line))
    return {
      ...scratch,
      options,
      calls,
      curate: (...args: string[]) => runPk(['curate', '--run', 'claude', ...args], options),
    }
  }

  test('Ctrl+C stops the client, and the next run does only the rest', async () => {
    const { options, calls, curate, root } = withClient('answer hang')
    const child = spawn(process.execPath, [PK_BIN, 'curate', '--run', 'claude', '--limit', '2'], options)
    const said = text(child.stderr)
    await expect.poll(calls, { timeout: 30_000 }).toHaveLength(2)
    child.kill('SIGINT')
    expect(await once(child, 'close')).toEqual([1, null])
    expect(await said).toMatch(/Batch 1: 2 applied[^]*Interrupted[^]*kept \(2 entries\)/)
    expect(() => process.kill(calls()[1].pid, 0)).toThrow()

    expect(curate('--json').json()).toMatchObject({ applied: 2, remaining: 0, warnings: [] })
    expect(calls()[2]).toMatchObject({ ids: calls()[1].ids, files: [] })
    expect(calls().filter(({ cwd }) => cwd.startsWith(root) || existsSync(cwd))).toEqual([])
  })

  test("the answer is an agent's, though a person started the run", () => {
    const { curate, exists, read } = withClient('strong strong')
    expect(curate('--json').json().warnings.join()).toContain('strong')
    expect(exists(TRIGGERS) ? read(TRIGGERS) : '').not.toMatch(/ strong +true/)
  })

  test('a client that is logged out, silent or unsupported is named', () => {
    const { curate, pk } = withClient('fail hang')
    expect(curate()).toMatchObject({ status: 1, stderr: expect.stringMatching(/claude auth login[^]*Not logged in/) })
    expect(curate('--timeout', '1').stderr).toContain('no answer in 1 second')
    expect(pk('curate', '--run', 'cursor')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('without tools'),
    })
  })

  test("the project's own program is never run", () => {
    const { root, exists } = scratchProject(RULES)
    writeFileSync(join(root, 'claude'), FAKE_CLIENT, { mode: 0o755 })
    const { stderr } = runPk(['curate', '--run', 'claude'], { cwd: root, env: { PATH: ['.', root].join(delimiter) } })
    expect(stderr).toContain('there is no "claude" on the PATH')
    expect(exists('calls')).toBe(false)
  })
})
