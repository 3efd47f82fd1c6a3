import { spawnSync } from 'node:child_process'
import { lstatSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { CLIENT_IDS, hookCommand } from '../../src-main/clients/clients'
import { checkInstructionPaths } from '../../src-main/subjects/instructions/stale-paths'
import { JOURNAL, note, profile, scratchFolder, scratchProject, type Files } from '../support/projects'
import { PATH_WITHOUT_PK, pathWithPk, repository } from './support'

const project = (files: Files = {}) => scratchProject({ ...profile(), [JOURNAL]: '# Journal\n', ...files })

const USERS_FILES = {
  'AGENTS.md': '\uFEFF# Rules\r\n\r\nUse tabs.',
  'GEMINI.md': '',
  '.mcp.json': '{"mcpServers":{}}',
  '.claude/settings.json': '{\n\t"hooks": {\n\t\t"Stop": [{ "hooks": [{ "command": "say done" }] }]\n\t}\n}\n',
  '.codex/config.toml': '# Mine\nmodel = "o9"\n\n[mcp_servers.db]\ncommand = "db" # local',
  '.gemini/settings.json': '{\r\n    // Dark, please\r\n    "theme": "dark", // really\r\n    "hooks": {},\r\n}',
  '.cursor/hooks.json': '{ "version": 1, "hooks": {} }\n',
  '.github/copilot-instructions.md': Buffer.from('\uFEFFПиши тесты.\r\n', 'utf16le'),
}

test.each([
  ['a new project', {}],
  ["a project with the user's own files", USERS_FILES],
])('in %s, every client installs once and uninstalls to the same bytes', async (_, files) => {
  const { call, snapshot, root } = project(files)
  const listing = () => readdirSync(root).filter((name) => name !== '.pk-local')
  const before = [snapshot(), listing()]
  for (const target of CLIENT_IDS) {
    const preview = await call('install', { target }, { dryRun: true })
    expect([snapshot(), listing()]).toEqual(before)
    expect((await call('install', { target })).diff).toBe(preview.diff)
    expect(preview.diff).toContain(`pk hook ${target} `)
    expect(preview.diff).not.toMatch(/trust|enabledMcp|approv|permissions/i)
    expect((await call('install', { target })).files).toEqual([])
    await call('uninstall', { target })
    expect([snapshot(), listing()]).toEqual(before)
  }
  for (const target of CLIENT_IDS) await call('install', { target })
  for (const target of CLIENT_IDS) await call('uninstall', { target })
  expect([snapshot(), listing()]).toEqual(before)
})

test("each client gets its own shape, beside the user's settings", async () => {
  const { call, read } = project(USERS_FILES)
  for (const target of CLIENT_IDS) await call('install', { target })
  const json = (path: string) => JSON.parse(read(path))
  expect(json('.mcp.json')).toEqual({ mcpServers: { pk: { type: 'stdio', command: 'pk', args: ['mcp'] } } })
  expect(json('.claude/settings.json').hooks.Stop).toMatchObject([
    { hooks: [{ command: 'say done' }] },
    { hooks: [{ timeout: 5 }] },
  ])
  expect(json('.codex/hooks.json').hooks.SessionEnd[0].hooks[0].timeout).toBe(3)
  expect(parse(read('.gemini/settings.json'))).toMatchObject({
    theme: 'dark',
    mcpServers: { pk: { command: 'pk' } },
    hooks: {
      AfterTool: [
        { matcher: '^(write_file|replace|run_shell_command|read_file|invoke_agent)$', hooks: [{ timeout: 5000 }] },
      ],
    },
  })
  expect(read('.gemini/settings.json')).not.toMatch(/[^\r]\n/)
  expect(json('.github/hooks/pk.json')).toMatchObject({
    version: 1,
    hooks: { agentStop: [{ bash: hookCommand('copilot', 'agentStop') }] },
  })
  for (const target of ['codex', 'claude'] as const) await call('uninstall', { target })
  expect(read('.cursor/rules/pk.mdc')).toMatch(/^---\nalwaysApply: true\n---\n[^]*Without `pk`[^]*incubating/)
})

test('a new instruction file points to the one that it would hide', async () => {
  const { call, read } = project({ 'AGENTS.md': 'Use tabs.\n' })
  await call('install', { target: 'claude' })
  await call('install', { target: 'claude' })
  expect(read('CLAUDE.md')).toMatch(/^@AGENTS\.md$/m)
  const other = project({ 'CLAUDE.md': 'Use tabs.\n' })
  await other.call('install', { target: 'codex' })
  expect(other.read('AGENTS.md')).toContain('Also follow `CLAUDE.md`.')
})

test('the block names folders that a new vault lacks, and those are no stale paths', async () => {
  const { call, read, write, root } = project({ 'src/a.ts': '' })
  await call('install', { target: 'codex' })
  write({ 'AGENTS.md': read('AGENTS.md') + '\nSee `src/gone.ts`.' })
  const line = read('AGENTS.md').split('\n').length
  expect((await checkInstructionPaths({ root })).stale).toMatchObject([{ path: 'src/gone.ts', line }])
})

test('what the user adds after installing survives, and so does a server of their own', async () => {
  const own = '{ "mcpServers": { "pk": { "command": "/opt/pk", "args": ["mcp", "--read-only"] } } }'
  const { call, read, write } = project({ '.mcp.json': own })
  expect((await call('install', { target: 'claude' })).notices).toMatchObject([{ code: 'own-entry' }])
  const settings = { ...JSON.parse(read('.claude/settings.json')), model: 'big' }
  write({ '.claude/settings.json': JSON.stringify(settings), 'CLAUDE.md': `Above.\n\n${read('CLAUDE.md')}\nBelow.\n` })
  await call('uninstall', { target: 'claude' })
  expect(['.mcp.json', '.claude/settings.json', 'CLAUDE.md'].map(read)).toEqual([
    own,
    '{"model":"big"}',
    'Above.\n\nBelow.\n',
  ])
})

test('a file that two clients share keeps its entry until both are gone', async () => {
  const { call, read, root } = project({ 'AGENTS.md': 'Use tabs.\n' })
  symlinkSync('AGENTS.md', join(root, 'CLAUDE.md'))
  for (const target of ['claude', 'codex', 'copilot'] as const) await call('install', { target })
  const { notices } = await call('uninstall', { target: 'claude' })
  expect(notices.map(({ file }) => file)).toEqual(['AGENTS.md', '.mcp.json'])
  expect(read('AGENTS.md').match(/pk:begin/g)).toHaveLength(1)
  await call('uninstall', { target: 'codex' })
  expect([read('CLAUDE.md'), lstatSync(join(root, 'CLAUDE.md')).isSymbolicLink()]).toEqual(['Use tabs.\n', true])
})

test.each([
  ['claude', '.claude/settings.json', '{\n  "a": 1\n  "b": 2\n}', 3],
  ['claude', '.mcp.json', '[]', 1],
  ['cursor', '.cursor/hooks.json', '{\n"hooks": { "stop": {} } }', 2],
  ['codex', '.codex/config.toml', 'a = 1\nb = \n', 2],
  ['codex', '.codex/config.toml', 'mcp_servers = { db = { command = "db" } }\n', undefined],
  ['gemini', 'GEMINI.md', 'Mine\n<!-- pk:begin -->\nMine too\n', 2],
  ['gemini', 'GEMINI.md', Buffer.from([0xd6, 0xd0, 0xce, 0xc4]), undefined],
] as const)('%s: an unreadable %s is named, and nothing is written', async (target, file, text, line) => {
  const { dispatch, snapshot } = project({ [file]: text })
  const before = snapshot()
  expect(await dispatch('install', { target })).toMatchObject({
    error: { file, ...(line && { line }), message: expect.stringContaining(file) },
  })
  expect(snapshot()).toEqual(before)
})

test('a link out of the project is not written through, and a key in the diff is masked', async () => {
  const { call, root } = project({
    '.mcp.json': '{\n"mcpServers": {\n"db": { "env": { "API_KEY": "k8Zq2LxP0vTn4Rw7" } }\n}\n}',
  })
  symlinkSync(scratchFolder(), join(root, '.codex'))
  await expect(call('install', { target: 'codex' })).rejects.toThrow('not inside the project')
  expect(JSON.stringify(await call('install', { target: 'claude' }))).not.toContain('k8Zq2')
})

test('--personal leaves git status clean, names what it could not touch, and can be made shared', async () => {
  const repo = await repository({ 'AGENTS.md': 'Use tabs.\n', '.mcp.json': '{}\n' })
  const before = [repo.snapshot(), repo.read('.git/info/exclude')]
  const skipped = []
  for (const target of CLIENT_IDS) skipped.push(...(await repo.call('install', { target, personal: true })).notices)
  expect(repo.git('status', '--porcelain')).toBe('')
  expect(skipped.map(({ file }) => file)).toEqual(['.mcp.json', 'AGENTS.md', '.mcp.json'])
  expect(skipped[0]?.message).toContain('claude mcp add --scope local')
  expect(repo.read('.claude/settings.local.json')).toContain('pk hook claude')

  await repo.call('install', { target: 'claude' })
  expect(repo.git('status', '--porcelain')).toBe(' M .mcp.json\n?? .claude/\n?? CLAUDE.md\n')
  expect(repo.exists('.claude/settings.local.json')).toBe(false)
  for (const target of CLIENT_IDS) await repo.call('uninstall', { target })
  expect([repo.snapshot(), repo.read('.git/info/exclude')]).toEqual(before)
})

test.for(['/bin/sh', '/bin/bash'])('in %s a hook line is silent without pk, and never exits 2', (shell) => {
  const run = (PATH: string) =>
    spawnSync(shell, ['-c', hookCommand('claude', 'Stop')], { env: { PATH }, stdio: ['ignore'], encoding: 'utf8' })
  expect(run(PATH_WITHOUT_PK)).toMatchObject({ status: 0, stdout: '', stderr: '' })
  expect(run(pathWithPk('echo "$@"; exit 2'))).toMatchObject({ status: 0, stdout: 'hook claude Stop\n' })
})

test('the command shows the diff, and refuses an unknown client', () => {
  const { pk } = project()
  expect(pk('install', 'codex').stdout).toMatch(/^\+\[mcp_servers\.pk\]$[^]*Codex is connected/m)
  expect(pk('install', 'emacs')).toMatchObject({ status: 2, stderr: expect.stringContaining('claude, codex') })
})

test("Cursor's line takes its payload from a here-document written after it", () => {
  const line = `${hookCommand('cursor', 'stop')} <<'END'\n{"a": "$HOME"}\nEND`
  const { stdout } = spawnSync('/bin/sh', ['-c', line], { env: { PATH: pathWithPk('cat') }, encoding: 'utf8' })
  expect(stdout).toBe('{"a": "$HOME"}\n')
})

test('a GEMINI.md that export created still gets the pointer to AGENTS.md', async () => {
  const rule = note('rule', 'rule-cents', { title: 'Keep money in cents', priority: 'strong' }, 'Floats lose cents.')
  const { call, read, pk } = project({ 'AGENTS.md': 'Use tabs.\n', ...rule })
  expect(pk('export', 'gemini')).toMatchObject({ status: 0 })
  await call('install', { target: 'gemini' })
  expect(read('GEMINI.md')).toContain('Keep money in cents')
  expect(read('GEMINI.md').match(/^@AGENTS\.md$/gm)).toHaveLength(1)
})
