import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import type { ClientId } from '../../src-main/clients/clients'
import { hookAfterTool } from '../../src-main/subjects/hooks/after-tool'
import { hookCompact } from '../../src-main/subjects/hooks/compact'
import { withFullAccess } from '../../src-main/subjects/hooks/full-access'
import { effectsOf } from '../../src-main/subjects/hooks/shell-effects'
import { hookSubagentStart } from '../../src-main/subjects/hooks/subagent-start'
import type { ToolCall } from '../../src-main/subjects/hooks/tool-call'
import { withSources } from '../rules/support'
import { note, scratchProject, VAULT, type Files } from '../support/projects'

beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', String(process.ppid))
  return () => vi.unstubAllEnvs()
})

function chatOf(shop: ReturnType<typeof scratchProject>, client: ClientId = 'claude', subagent?: string, id = 'chat') {
  const who = { client, id, subagent }
  const context = () => {
    shop.project.markStale()
    return { project: shop.project, actor: { kind: 'agent' as const }, now: new Date() }
  }
  const use = (tool: Partial<ToolCall>) =>
    withFullAccess(hookAfterTool)(context(), { ...who, tool: { reads: [], edits: [], shell: null, ...tool } })
  const told = async (tool: Partial<ToolCall>) => (await use(tool)).context ?? ''
  return {
    use,
    start: async (source = 'startup') =>
      (await (subagent ? hookSubagentStart(context(), who) : shop.call('hookStart', { ...who, source }))).context ?? '',
    compact: () => hookCompact(context(), who),
    prompt: async (prompt: string) => (await shop.call('hookPrompt', { ...who, prompt })).context ?? '',
    read: (path: string) => told({ reads: [join(shop.root, path)] }),
    replace: (path: string, from: string, to: string) => {
      shop.write({ [path]: shop.read(path).replace(from, to) })
      return told({ edits: [{ path: join(shop.root, path), kind: 'replace', replacements: [{ from, to }] }] })
    },
    rewrite: (path: string, text: string) => {
      shop.write({ [path]: text })
      return told({ edits: [{ path: join(shop.root, path), kind: 'write', text }] })
    },
    run: (command: string) => {
      execFileSync('sh', ['-c', command], { cwd: shop.root, stdio: 'pipe' })
      return told({ shell: { command, cwd: shop.root } })
    },
  }
}

const rule = (name: string, applies_when: object, more = {}) =>
  note('rule', `rule-${name}`, { applies_when, ...more }, `## Summary\n\nMind ${name}. ${'Really. '.repeat(40)}`)
const idsIn = (text: string) => [...text.matchAll(/^### .*\(rule-(.*)\)$/gm)].map(([, name]) => name)

function committed(...files: Files[]) {
  const shop = withSources(Object.assign({}, ...files))
  shop.commit()
  return shop
}

const FETCH = rule('fetch', { code: ['fetch('] })

test('a read brings the rules for its path once, also through a shell, and silence saves nothing', async () => {
  const shop = committed(rule('api', { path_prefixes: ['src/api'] }), FETCH, {
    'src/api/a.js': 'fetch(1)\n',
    'b.js': '',
  })
  const chat = chatOf(shop)
  expect(await chat.read('b.js')).toBe('')
  expect(shop.exists('.pk-local/sessions/chat.json')).toBe(false)
  const text = await chat.run("cd src && sed -n '1,20p' api/a.js | head -n 5")
  expect(idsIn(text)).toEqual(['api'])
  expect(text).toContain('(for `src/api`)')
  expect(await chat.read('src/api/a.js')).toBe('')
  expect(JSON.parse(shop.read('.pk-local/rule-events.jsonl'))).toMatchObject({
    outcome: 'shown',
    rule: 'rule-api',
    why: 'path',
    tokens: Math.ceil(text.length / 4),
  })
})

test('only lines that an edit really changes fire a rule', async () => {
  const shop = committed(FETCH, { 'a.js': 'fetch(url)\r\nlet a = 1\r\n' })
  const chat = chatOf(shop)
  expect(await chat.replace('a.js', 'fetch(url)\r\nlet a = 1', 'fetch(url)\r\nlet a = 2')).toBe('')
  expect(await chat.rewrite('a.js', 'fetch(url)\r\nlet b = 3\r\n')).toBe('')
  expect(await chat.replace('a.js', 'url', 'address')).toContain('(the edit has `fetch(`)')
  expect(idsIn(await chatOf(shop, 'claude', undefined, 'removes').rewrite('a.js', ''))).toEqual(['fetch'])
  expect(idsIn(await chatOf(shop, 'claude', undefined, 'creates').rewrite('新.js', 'fetch(1)'))).toEqual(['fetch'])
})

test('what a command writes counts, but not what was dirty before or what git brought back', async () => {
  const shop = committed(FETCH, { 'old.js': '', 'a.js': 'fetch(0)\n', 'make.sh': 'echo "fetch(2)" >> a.js' })
  shop.write({ 'old.js': 'fetch(1)\n' })
  const chat = chatOf(shop)
  await chat.start()
  expect(await chat.run('echo more >> a.js')).toBe('')
  expect(await chat.run('git -c user.name=A -c user.email=a@example.com stash && git stash pop')).toBe('')
  expect(await chat.run('touch new.js')).toBe('')
  expect(idsIn(await chat.run('sh make.sh'))).toEqual(['fetch'])
})

test.for([
  ['git status && rg foo src 2>&1 | head', false],
  ['bash -lc "nl -ba a.js"', false],
  ['sed -Ei s/a/b/ a.js', true],
  ['cat a.js > b.js', true],
  ['npm run format', true],
] as const)('whether "%s" may write', ([line, mayWrite]) => {
  expect(effectsOf(line, '/none').mayWrite).toBe(mayWrite)
})

test('strong rules come first, then the rarest, and the rest with the next action', async () => {
  const common = Array.from({ length: 10 }, (_, n) => rule(`common-${n}`, { code: ['let '] }))
  const shop = committed(
    ...common,
    rule('y-rare', { code: ['eval('] }),
    rule('z', { code: ['let '] }, { priority: 'strong' }),
  )
  shop.write({ 'a.js': 'let a\n' })
  shop.commit()
  expect(await shop.call('hookStart', { client: 'claude', id: 'first' })).toMatchObject({ cold: true })
  await shop.call('hookIndex', {})
  expect(await shop.call('hookStart', { client: 'claude', id: 'second' })).not.toHaveProperty('cold')

  const chat = chatOf(shop)
  const first = await chat.rewrite('b.js', 'let b = eval(c)\n')
  expect(idsIn(first).slice(0, 2)).toEqual(['z', 'y-rare'])
  expect(first).toMatch(new RegExp(`${12 - idsIn(first).length} more will come .*rule-common-9\\.$`))
  const later = [await chat.run('ls'), await chat.read('a.js'), await chat.run('ls')]
  expect(later[0]).toContain('(the edit has `let`)')
  expect(idsIn([first, ...later].join('\n'))).toHaveLength(12)
  expect(new Set(idsIn([first, ...later].join('\n'))).size).toBe(12)
  expect(later.at(-1)).toBe('')
})

test('a rule that the client loaded comes only as a reminder, and to a subagent that lacks it', async () => {
  const shop = committed({
    'AGENTS.md': '- Use pnpm.\n- Keep the API stable.\n- Be kind.\n',
    'REVIEW.md': 'No globals.\n',
  })
  await shop.curate({
    pnpm: { commands: ['npm install'] },
    stable: { paths: ['api'] },
    kind: { always: true },
    globals: { always: true },
  })
  const chat = chatOf(shop, 'copilot')
  expect((await chat.start()).match(/^> .*/gm)).toEqual(['> No globals.'])
  expect(await chat.read('api/a.js')).toBe('')
  const install = { shell: { command: 'cd api && npm install x', cwd: shop.root } }
  expect((await chat.use(install)).context).toContain('(reminder: the command has `npm install`)\n> - Use pnpm.')
  expect((await chat.use(install)).context).toBe('')

  const subagent = chatOf(shop, 'copilot', 'helper')
  const opening = await subagent.start()
  expect(opening.match(/^> .*/gm)).toEqual(['> - Be kind.', '> No globals.'])
  expect(opening).not.toContain('Brief')
  expect(await subagent.read('api/a.js')).toContain('Keep the API stable')
  await chat.compact()
  expect(await subagent.read('api/a.js')).toBe('')
  expect((await chat.use(install)).context).toMatch(/# Brief.*No globals.*Use pnpm/s)
})

test("an agent's rule is advised as unreviewed, and is not strong on its own word", async () => {
  const shop = committed(rule('new', { code: ['fetch('] }, { maturity: 'incubating', priority: 'strong' }))
  const chat = chatOf(shop)
  expect(await chat.start()).not.toContain('rule-new')
  expect(await chat.rewrite('a.js', 'fetch(1)')).toContain('### [unreviewed] Title of rule-new (rule-new)\n(the edit')
})

test('a passage that came is not given again as its imported note', async () => {
  const shop = committed({ 'CLAUDE.md': '- Never call the ledger gateway without an idempotency key.\n' })
  await shop.call('import', {})
  await shop.curate({ ledger: { code: ['ledger.'], keywords: ['ledger', 'gateway', 'idempotency'] } })
  const prompt = 'ledger gateway idempotency'
  expect(await chatOf(shop, 'gemini', undefined, 'other').prompt(prompt)).toContain('Never call')
  const chat = chatOf(shop, 'gemini')
  expect(await chat.rewrite('a.js', 'ledger.post()')).toContain('Never call')
  expect(await chat.prompt(prompt)).toBe('')
})

test('a prompt gets a rule that it asks for, unless the work is elsewhere', async () => {
  const shop = committed({
    'web/AGENTS.md': '- Word a changeset for users.\n- Changeset titles have no prefix.\n- Keep pages small.\n',
    'web/page.js': '',
  })
  await shop.curate({
    users: { keywords: ['changeset'], requests: ['add a changeset', 'fix it'] },
    pages: { paths: ['web/page.js'] },
  })
  const chat = chatOf(shop)
  for (const prompt of ['go on', 'fix it', 'TypeError: x is null\n    at run (web/page.js:3:9)'])
    expect(await chat.prompt(prompt)).toBe('')
  await chat.rewrite('server/a.js', '')
  expect(await chat.prompt('add a changeset for this')).toBe('')
  await chat.rewrite('web/a.js', '')
  expect((await chat.prompt('add a changeset for this')).match(/^> .*/gm)).toEqual(['> - Word a changeset for users.'])
  expect(await chat.prompt('tidy web/page.js')).toContain('Keep pages small')
})

test.for(['en', 'zh', 'ru'] as const)(
  'starter notes in %s wait until someone makes them their own',
  async (language) => {
    const shop = scratchProject({
      'src/http.js': "import axios from 'axios'\nexport const client = axios.create({})\n",
    })
    await shop.call('init', { language })
    const told = async (id: string) =>
      (await chatOf(shop, 'claude', undefined, id).read('src/http.js')).match(/(?<=^### .*\()[\w-]+(?=\)$)/gm)
    expect(await told('one')).toBeNull()
    expect(await chatOf(shop).prompt('http client request wrapper axios')).toBe('')

    const path = `${VAULT}/rules/rule-use-unified-client.md`
    shop.write({ [path]: `${readFileSync(join(shop.root, path), 'utf8')}\nOurs is in src/http.js.\n` })
    expect(await told('two')).toEqual(['rule-use-unified-client'])
    await shop.call('crystallize', { title: 'Use the client', adoptedNodeIds: ['option-unified-client'] })
    expect(await told('three')).toEqual(expect.arrayContaining(['practice-http-client', 'option-unified-client']))
  },
)
