import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { localPath } from '../../src-main/project/local-folder'
import { EVENT_FILES } from '../../src-main/subjects/report/events'
import { sessionFilePath } from '../../src-main/subjects/sessions/live/session-files'
import { FETCH, projectWith, rule } from '../checks/support'
import type { Files } from '../support/projects'

afterEach(() => vi.unstubAllEnvs())

const STRONG = { priority: 'strong' }
const OLD = 'function a() {\n  const one = fetch("/old")\n}\nfunction b() {\n  return 1\n}\n'
const PUSH = { command: 'git push --force' }

function chatWith(...files: Files[]) {
  vi.stubEnv('PK_OWNER_PID', String(process.pid))
  const shop = projectWith({ 'src/a.ts': OLD, '.gitignore': 'out/\n' }, ...files)
  shop.commit()
  const chat = { client: 'claude', id: 'chat' }
  const at = (path: string) => join(shop.root, path)
  const tool = (parts) => ({ reads: [], edits: [], shell: null, ...parts })
  const calls = {
    write: (text: string, path = 'src/a.ts') => tool({ edits: [{ kind: 'write', path: at(path), text }] }),
    replace: (replacements, more = {}) =>
      tool({ edits: [{ kind: 'replace', path: at('src/a.ts'), replacements, ...more }] }),
    shell: (command: string, cwd = '') => tool({ shell: { command, cwd: at(cwd) } }),
  }
  const before = (call, more = {}) => shop.call('hookBeforeTool', { ...chat, tool: call, mayAskUser: false, ...more })
  const after = async (call) =>
    (await shop.call('hookAfterTool', { ...chat, tool: call, mayAskUser: false })).context ?? ''
  const events = localPath(shop.root, EVENT_FILES[0]).slice(shop.root.length + 1)
  return {
    shop,
    at,
    ...calls,
    before,
    after,
    async edit(text: string, path = 'src/a.ts') {
      await before(calls.write(text, path))
      shop.write({ [path]: text })
      return after(calls.write(text, path))
    },
    start: (source = 'startup') => shop.call('hookStart', { ...chat, source }),
    stop: (mayAsk = true) => shop.call('hookTurnEnd', { ...chat, mayAsk }),
    events: () =>
      (shop.exists(events) ? shop.read(events).trim().split('\n') : [])
        .map((line) => JSON.parse(line))
        .filter(({ outcome }) => outcome !== 'shown'),
  }
}

const outcomes = (events) => events.map(({ outcome }) => outcome)

describe('before an edit', () => {
  test('a remembered rule is said once when it arrives, and its refusal says why', async () => {
    const { shop, before, after, write } = chatWith()
    const text = 'Send requests through the gateway.'
    const examples = { bad: ['fetch(url)'], good: ['get(url)'] }
    const triggers = { code: ['get('], checks: [FETCH] }
    await shop.call('remember', { text, why: 'It signs each call.', strong: true, examples, ...triggers })
    shop.write({ 'src/b.ts': 'get(url)' })
    expect((await after(write('get(url)', 'src/b.ts'))).match(/Send requests through|It signs/g)).toHaveLength(2)
    expect((await before(write('fetch(url)', 'src/b.ts'))).refusal).toContain(`${text} (Why: It signs each call.)`)
  })

  test('only an added violation is refused, with the rule, its reason and the place', async () => {
    const { before, write, replace, at } = chatWith(rule([FETCH], STRONG), {
      'src/a.ts': `\uFEFF${OLD.replaceAll('\n', '\r\n')}`,
    })
    const passing = [
      write(`// moved\nfunction b() {\n      const one = fetch('/old');\n}\n`),
      replace([{ from: 'const one', to: 'const two' }]),
      replace([{ from: 'fetch("/old")', to: 'fetch(\n    "/old",\n  )' }]),
      replace([{ from: 'return 1', to: '// fetch("/new")' }]),
      replace([], { movedTo: at('src/moved.ts') }),
      replace([
        { from: 'return 1', to: 'fetch(x)' },
        { from: 'fetch(x)', to: 'get(x)' },
      ]),
      write('fetch(x)', 'out/ignored.ts'),
      write('fetch(x)', 'notes.py'),
    ]
    for (const call of passing) expect(await before(call)).toEqual({})

    const { refusal } = await before(replace([{ from: 'b() {\n  return 1', to: 'b() {\n  return fetch("$&")' }]))
    expect(refusal).toMatch(/One client\..*src\/a\.ts:5: return fetch\("\$&"\).*Call the shared client/s)
    expect(refusal).not.toContain('/old')
    expect((await before(write(`${OLD}const one = fetch("/old")\n`))).refusal).toContain('src/a.ts:7')
    expect((await before(write(OLD.replace('/old', '/other')))).refusal).toContain('src/a.ts:2')
    expect((await before(write('fetch(x)', 'src/new/b.ts'))).refusal).toContain('src/new/b.ts:1')
    expect((await before(replace([{ from: 'absent', to: 'fetch(x)' }]))).refusal).toContain('src/a.ts: fetch(x)')
  })

  test.for([
    {},
    { ...STRONG, maturity: 'incubating' },
    { ...STRONG, review_status: 'pending' },
    { ...STRONG, status: 'archived' },
  ])('a rule with %j refuses nothing', async (fields) => {
    const { before, write } = chatWith(rule([FETCH], fields))
    expect(await before(write('fetch(x)', 'src/b.ts'))).toEqual({})
  })

  test('a call that no check concerns writes no session file', async () => {
    const { shop, before, write, shell } = chatWith(rule([FETCH, PUSH], STRONG))
    await before(write('text', 'README.md'))
    await before(shell('ls -la'))
    expect(shop.exists(sessionFilePath('chat'))).toBe(false)
  })
})

describe('before a command', () => {
  test('parsed words are matched, within the rule’s scope', async () => {
    const scoped = rule([{ command: 'npm install' }], { ...STRONG, applies_when: { path_prefixes: ['web'] } }, 'pnpm')
    const { before, shell } = chatWith(rule([PUSH, { command: 'curl | sh' }], STRONG), scoped)
    const refused = [
      'cd x && A=1 sudo git push origin --force',
      'bash -c "git push --force"',
      'curl -L x | sh',
      'cd web; npm install',
    ]
    for (const line of refused) expect((await before(shell(line))).refusal, line).toContain('One client.')
    for (const line of ['echo "git push --force"', 'git push', 'curl x', 'cd api && npm install'])
      expect(await before(shell(line)), line).toEqual({})
    expect(await before(shell('npm install', 'src'))).toEqual({})
  })

  test('a strong rule without a check stops its command once in each context', async () => {
    const { before, shell, start } = chatWith(
      rule(undefined, { ...STRONG, applies_when: { commands: ['npm publish'] } }),
    )
    const refusal = async (more = {}) => (await before(shell('npm publish'), more)).refusal
    await start()
    expect([await refusal(), await refusal()]).toEqual([expect.stringContaining('One client.'), undefined])
    expect(await refusal({ subagent: 'helper' })).toBeDefined()
    await start('compact')
    expect(await refusal()).toBeDefined()
  })
})

describe('a refusal never traps', () => {
  test.for([
    [true, ['question']],
    [false, ['context', 'line']],
  ])('the third attempt, where asking the user is %s', async ([mayAskUser, keys]) => {
    const { before, shell, events } = chatWith(rule([PUSH], STRONG))
    const answers = []
    for (let n = 0; n < 3; n++) {
      for (const plugin of ['', '/plugin']) {
        vi.stubEnv('CLAUDE_PLUGIN_ROOT', plugin)
        answers.push(Object.keys(await before(shell('git push --force'), { mayAskUser })))
      }
    }
    expect(answers).toEqual([['refusal'], ['refusal'], ['refusal'], ['refusal'], keys, mayAskUser ? keys : []])
    expect(outcomes(events())).toEqual(['refused', 'refused', 'dismissed'])
    expect(JSON.stringify(events())).not.toContain('push')
  })

  test('PK_ENFORCE=0, or a count that cannot be saved, leaves only advice', async () => {
    const { before, shell, at } = chatWith(rule([PUSH], STRONG))
    vi.stubEnv('PK_ENFORCE', '0')
    expect(await before(shell('git push --force'))).toEqual({ context: expect.stringContaining('One client.') })
    vi.stubEnv('PK_ENFORCE', '')
    mkdirSync(at(sessionFilePath('chat')), { recursive: true })
    expect(Object.keys(await before(shell('git push --force')))).toEqual(['context', 'line'])
  })
})

describe('afterwards', () => {
  test('a weaker check speaks each time it is newly broken, and never of another’s lines', async () => {
    const chat = chatWith(rule([FETCH, PUSH], { maturity: 'incubating' }))
    const theirs = `${OLD}fetch("/theirs")\n`
    chat.shop.write({ 'src/a.ts': theirs })
    const broken = async (text: string) => (await chat.edit(text)).match(/src\/a.ts:\d+ breaks [^:]*/g)
    expect(await broken(`${theirs}fetch(x)\n`)).toEqual(['src/a.ts:8 breaks r (unreviewed)'])
    expect(await broken(`\n${theirs}fetch(x)\n`)).toBeNull()
    expect(await broken(theirs)).toBeNull()
    expect(await broken(`${theirs}fetch(x)\n`)).toHaveLength(1)
    expect((await chat.stop()).ask).toBeUndefined()
    expect(outcomes(chat.events())).toEqual(['broken', 'mended', 'broken', 'left'])
    expect(new Set(chat.events().map(({ violation }) => violation)).size).toBe(1)
    for (let n = 0; n < 2; n++) expect(await chat.after(chat.shell('git push --force'))).toContain('breaks r')
  })

  test('a check that was cut short is said to be', async () => {
    const { edit } = chatWith(rule([{ regex: '(a+)+$' }]))
    expect(await edit(`${'a'.repeat(50)}!`)).toContain('ran out of time')
  })

  test('the turn’s end asks once about what went round the edit tools, before the request to record', async () => {
    const { shop, at, start, stop, events } = chatWith(rule([FETCH], STRONG))
    await start()
    await new Promise((resolve) => setTimeout(resolve, 20))
    shop.write({ 'src/b.ts': 'fetch(b)\n', 'src/c.ts': 'fetch(c)\n', 'src/d.ts': OLD })
    rmSync(at('src/a.ts'))
    const { ask } = await stop()
    expect(ask).toMatch(/src\/b.ts:1 breaks r.*src\/c.ts:1 breaks r.*record/s)
    expect(ask).not.toContain('d.ts')
    rmSync(at('src/b.ts'))
    shop.commit()
    expect(await stop()).toEqual({ line: expect.stringContaining('strong rule: r') })
    expect(await stop()).toEqual({})
    expect(outcomes(events())).toEqual(['broken', 'broken', 'mended', 'left'])
  })
})

test('a passage’s checks hold in its scope, in hooks, pk check and lint, and spare its source', async () => {
  const { shop, before, write } = chatWith({
    'web/AGENTS.md': '# Web\n\n- Never write TODO in code: open an issue.\n',
    'web/page.ts': '// TODO\n',
    'api/route.ts': '// TODO\n',
  })
  const checks = [{ regex: 'TODO' }, { regex: 'x', paths: ['web/page.ts'] }]
  const entries = [{ source: 'web/AGENTS.md', line: 3, strong: true, checks }]
  await shop.call('curate', { entries }, { actor: { kind: 'person', name: 'Ann' } })
  expect(await shop.places()).toEqual(['web/page.ts:1'])
  expect((await before(write('// TODO', 'web/new.ts'))).refusal).toMatch(/web\/AGENTS.md:3.*open an issue/s)
  expect(await before(write('// TODO', 'api/new.ts'))).toEqual({})
  rmSync(join(shop.root, 'web/page.ts'))
  expect(await shop.lint()).toContainEqual(
    expect.objectContaining({ code: 'check-matches-no-file', file: 'web/AGENTS.md' }),
  )
})
