import { appendFileSync, globSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, expect, test, vi } from 'vitest'
import type { ClientId, HookKind } from '../../src-main/clients/clients'
import { callHook } from '../../src-main/faces/hooks/call'
import { dispatchHook } from '../../src-main/faces/hooks/dispatched'
import { readHookEvent } from '../../src-main/faces/hooks/payload'
import { runWrite } from '../../src-main/subjects/changes/run-write'
import { digestCache } from '../../src-main/subjects/hooks/digest'
import { QuickAccess } from '../../src-main/subjects/hooks/quick-access'
import { readSessionFiles } from '../../src-main/subjects/sessions/live/session-files'
import { withSources } from '../rules/support'
import { note, scratchFolder, VAULT } from '../support/projects'
import { chatIn, CLOCK, contextOf, runHook, shopProject } from './support'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

/** A file is stamped only once it has been still for 50 ms. */
const settle = () => sleep(60)

const PATIENCE = { timeout: 240_000 }

const PATHS = ['src/a.ts', 'src/db/b.ts', 'src/db/c.py', 'web/d.ts', 'web/old/e.ts', 'moved/f.ts', 'lib/g.ts', 'h.txt']
const LINES = ['one()', 'two()', 'fetch(url)', 'console.log(1)', 'sleep(1)', 'eval(text)', 'token1', 'token2', 'three']
const COMMANDS = ['ls', 'git push --force', 'npm i x', 'cd web && make', 'make', 'rm -rf x', 'cat src/a.ts', 'deploy']
const AGENTS: { client: ClientId; session_id: string; agent_id?: string; agent_type?: string }[] = [
  { client: 'claude', session_id: 'one' },
  { client: 'claude', session_id: 'one' },
  { client: 'claude', session_id: 'one', agent_id: 'helper', agent_type: 'Explore' },
  { client: 'codex', session_id: 'two' },
]

const rule = (name: string, fields: object) => note('rule', `rule-${name}`, { ...fields })
const when = (name: string, applies_when: object, more = {}) => rule(name, { applies_when, ...more })
const CHANGING = `${VAULT}/rules/rule-changing.md`

async function projectOfEveryKind() {
  const shop = withSources({
    'AGENTS.md': '# Shop\n\n- Keep queries in one place.\n- Never sleep.\n- Publish by the script.\n- Thanks.\n',
    'web/AGENTS.md': '# Web\n\n- Name pages well.\n- Build with care.\n',
    '.claude/rules/lib.md': '---\npaths: ["lib/**"]\n---\n\n- Export little.\n',
    '.gitignore': '.pk-local\n',
    ...Object.fromEntries(PATHS.map((path) => [path.replace('moved/', 'before/'), `// ${path}\n`])),
    ...when('fetch', { code: ['fetch('], path_prefixes: ['src/**'] }),
    ...when('web', { path_prefixes: ['web'] }, { does_not_apply_when: { path_prefixes: ['web/old'] } }),
    ...when('db', { path_prefixes: ['src/db'] }, { does_not_apply_when: { technologies: ['python'] } }),
    ...when('moved', { path_prefixes: ['before/**'] }),
    ...when('install', { commands: ['npm i'] }),
    ...when('remove', { commands: ['rm -rf'] }, { priority: 'strong' }),
    ...when('changing', { code: ['token0'] }),
    ...rule('push', { priority: 'strong', checks: [{ command: 'git push --force' }] }),
    ...rule('log', { priority: 'strong', checks: [{ regex: 'console\\.log', paths: ['src/**'] }] }),
    ...rule('eval', { checks: [{ pattern: 'eval($A)', language: 'ts' }] }),
    ...rule('governed', { applies_to: ['practice-pool'] }),
    ...note('practice', 'practice-pool', { option_ids: ['option-pool'] }),
    ...note('option', 'option-pool', { practice: 'practice-pool', source_evidence: ['src/db/b.ts:3'] }),
    ...note('practice', 'practice-lib', { source_evidence: ['lib'], applies_when: { code: ['two('] } }),
    ...Object.assign({}, ...Array.from({ length: 30 }, (_, n) => when(`many-${n}`, { path_prefixes: ['*.txt'] }))),
  })
  shop.commit()
  shop.git('mv', 'before', 'moved')
  await shop.curate({
    'Keep queries': { paths: ['src/db/**'] },
    'Never sleep': { code: ['sleep('] },
    'Publish by': { commands: ['deploy'], paths: ['src/a.ts'] },
    Thanks: { skip: true, paths: ['**'] },
    'Name pages': { paths: ['**/*.ts'] },
    'Build with': { commands: ['make'], checks: [{ regex: 'three' }] },
    'Export little': { paths: ['lib/**'] },
  })
  shop.commit()
  await shop.call('hookIndex')
  return shop
}

function changeByPk({ project }: ReturnType<typeof withSources>, text: string) {
  return runWrite({ project, actor: { kind: 'person' }, now: new Date() }, ({ draft }) => {
    draft.edit(CHANGING, () => text)
    return { result: {}, change: draft.finish('Edit') }
  })
}

function seeded(seed: number) {
  let state = seed
  const below = (count: number) => (state = (state * 48_271) % 2_147_483_647) % count
  return { below, oneOf: <T>(values: T[]) => values[below(values.length)] }
}

test.each([7, 1009])(
  'the quick path answers and records as the whole engine does (seed %i)',
  PATIENCE,
  async (seed) => {
    vi.stubEnv('PK_OWNER_PID', String(process.ppid))
    const shops = await Promise.all([projectOfEveryKind(), projectOfEveryKind()])
    await settle()
    const withEngine = vi.spyOn(QuickAccess.prototype, 'withEngine')
    const { below, oneOf } = seeded(seed)
    const said: string[] = []
    let now = new Date()
    let quiet = 0

    const write = (path: string, text: string) => {
      for (const { root } of shops) {
        writeFileSync(join(root, path), text)
        utimesSync(join(root, path), now, now)
      }
    }
    const send = async ({ client, ...agent }: (typeof AGENTS)[number], kind: HookKind, fields: object = {}) => {
      const [quick, full] = shops.map(({ root }) => readHookEvent(client, kind, { ...agent, ...fields, cwd: root }))
      if (!quick || !full) return {}
      withEngine.mockClear()
      // Whether git is asked in the background depends on how lately its files changed.
      const { cold: _, ...answer } = await callHook({ root: shops[0].root }, quick, CLOCK, now)
      const { cold: __, ...expected } = await dispatchHook({ root: shops[1].root }, full, now)
      expect(answer, JSON.stringify([agent, kind, fields])).toEqual(expected)
      if (kind === 'after-tool' && withEngine.mock.calls.length === 0) quiet++
      said.push(JSON.stringify(answer))
      return answer
    }
    const use = async (agent: (typeof AGENTS)[number], tool_name: string, tool_input: object, effect?: () => void) => {
      if ((await send(agent, 'before-tool', { tool_name, tool_input })).refusal) return
      effect?.()
      await send(agent, 'after-tool', { tool_name, tool_input })
    }

    for (let step = 0; step < 220; step++) {
      now = new Date(now.getTime() + 10_000)
      const [agent, path, line, choice] = [oneOf(AGENTS), oneOf(PATHS), oneOf(LINES), below(100)]
      const edit = { file_path: path, old_string: shops[0].read(path), new_string: `${line}\n` }
      const changed = when(`changing-${step}`, { code: [line] })[`${VAULT}/rules/rule-changing-${step}.md`] as string
      const changeRule = () => write(CHANGING, changed)
      if (choice < 30) await use(agent, 'Read', { file_path: path })
      else if (choice < 65) await use(agent, 'Edit', edit, () => write(path, edit.new_string))
      else if (choice < 82) await use(agent, 'Bash', { command: oneOf(COMMANDS) })
      else if (choice < 85) await use(agent, 'Bash', { command: 'node fix.js' }, () => write(path, edit.new_string))
      else if (choice < 88) await send(agent, 'prompt', { prompt: oneOf(['Go on', `Tidy ${path}`]) })
      else if (choice < 90) await send(agent, 'turn-end')
      else if (choice < 92) await send(agent, 'start', { source: 'compact' })
      else {
        // The agent changes a rule by a tool or by a script, or a person does between prompts, or through pk.
        if (choice < 94) await use(agent, 'Write', { file_path: CHANGING, content: changed }, changeRule)
        else if (choice < 96) await use(agent, 'Bash', { command: 'node fix.js' }, changeRule)
        else if (choice < 98) await send(agent, 'prompt', { prompt: (changeRule(), 'Go on') })
        else for (const shop of shops) await changeByPk(shop, changed)
        await settle()
      }
    }

    const [quick, full] = shops.map((shop) =>
      JSON.stringify([readSessionFiles(shop.root), shop.read('.pk-local/rule-events.jsonl')], (key, value) =>
        // These hash a call's absolute paths.
        key === 'call' ? undefined : value,
      ),
    )
    expect(quick).toBe(full)
    expect(quiet).toBeGreaterThan(50)
    const outcomes = ['refused this', 'stopped this command', 'just broken', 'also changed', 'more will come']
    for (const words of [...outcomes, 'rule-changing', 'rule-moved', 'practice-pool', 'Name pages'])
      expect(said.join()).toContain(words)
  },
)

test('a quiet action loads no engine, and a rule that is written in place counts by the next prompt', async () => {
  const shop = shopProject(when('later', { path_prefixes: ['elsewhere'] }))
  const env = { PK_CACHE_DIR: scratchFolder() }
  const chat = chatIn(shop.root, 'claude', 'chat', env)
  const read = { tool_name: 'Read', tool_input: { file_path: 'other.js' } }
  await settle()
  expect(await chat.send('after-tool', read)).toBeUndefined()

  const fault = `process.dlopen = () => { throw new Error('No SQLite') }`
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fault)}`
  const payload = JSON.stringify({ session_id: 'chat', cwd: join(shop.root, 'src'), ...read })
  const quiet = await runHook(['claude', 'PostToolUse'], payload, { env: { ...env, NODE_OPTIONS, PK_DEBUG: '1' } })
  expect(quiet).toEqual({ status: 0, stdout: '', stderr: '' })

  const file = `${VAULT}/rules/rule-later.md`
  shop.write({ [file]: shop.read(file).replace('elsewhere', 'src') })
  await chat.prompt('Go on')
  expect(contextOf(await chat.send('after-tool', read))).toContain('rule-later')
})

test('a command that brought nothing in one folder still brings its rule in another', async () => {
  const shop = shopProject(when('migrate', { commands: ['make'] }, { command_scope: ['db'] }))
  const run = async (command: string) => {
    const payload = { session_id: 'chat', cwd: shop.root, tool_name: 'Bash', tool_input: { command } }
    return (await callHook({ root: shop.root }, readHookEvent('claude', 'after-tool', payload)!, CLOCK)).context ?? ''
  }
  await settle()
  for (let n = 0; n < 2; n++) expect(await run('cd web && make')).not.toContain('rule-migrate')
  expect(await run('cd db && make')).toContain('rule-migrate')
})

test('damaged compiled code is compiled anew', async () => {
  const cache = scratchFolder()
  const chat = (id: string) => chatIn(shop.root, 'claude', id, { PK_CACHE_DIR: cache })
  const shop = shopProject()
  const first = await chat('one').edit('money.js')
  const files = globSync('compiled/scripts-*/*', { cwd: cache }).map((file) => join(cache, file))
  expect(files).not.toEqual([])
  for (const file of files) writeFileSync(file, readFileSync(file).fill(7, 500, 2000))
  expect(contextOf(await chat('two').edit('money.js'))).toContain(contextOf(first))
})

test('a damaged digest, a lost index and a client without a prompt hook cost no rule', async () => {
  const cache = scratchFolder()
  vi.stubEnv('PK_CACHE_DIR', cache)
  const shop = shopProject({ ...when('a', { path_prefixes: ['a'] }), ...when('b', { path_prefixes: ['b'] }) })
  const send = async (kind: HookKind, file_path?: string) => {
    const payload = { conversation_id: 'chat', cwd: shop.root, tool_name: 'Read', tool_input: { file_path } }
    return (await callHook({ root: shop.root }, readHookEvent('cursor', kind, payload)!, CLOCK)).context ?? ''
  }
  await settle()
  expect(await send('after-tool', 'c/x')).toBe('')
  appendFileSync(join(cache, 'digest', readdirSync(join(cache, 'digest'))[0]), '}')
  expect(await send('after-tool', 'a/x')).toContain('rule-a')

  const digest = digestCache(shop).read()!
  vi.stubEnv('PK_CACHE_DIR', scratchFolder())
  digestCache(shop).write(digest)
  expect(await send('after-tool', 'b/x')).toContain('rule-b')

  await send('after-tool', 'c/x')
  shop.write(when('a', { path_prefixes: ['c'] }, { id: 'rule-c' }))
  await send('turn-end')
  expect(await send('after-tool', 'c/x')).toContain('rule-c')
})
