import { mkdirSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { repositoryOf } from '../../src-main/base/git/repository'
import { CLIENT_IDS } from '../../src-main/clients/clients'
import { approvalsOf } from '../../src-main/subjects/connect/doctor/approvals'
import { hookShell } from '../../src-main/subjects/connect/doctor/hook-shell'
import { scratchFolder, scratchProject } from '../support/projects'
import { PATH_WITHOUT_PK, pathWithPk, repository, writeExecutable } from './support'

/** Recorded from Codex 0.177.3 for our hook lines. If one changes, every user has to trust that hook again. */
const CODEX_HASHES = {
  session_start: '5a134ea77e94037a3cae242821242d6a093f17800170bc122c661178ac40c66e',
  user_prompt_submit: '7ebabf8c9e245341e0bad2a86889ba1e355dcc09aa1f12c9b7def286644850c2',
  subagent_start: '0c7044898d5226a50c7e16aa550e06edf96774b9ee1ad2a058c98d072d26d7b6',
  pre_tool_use: 'cb25a36bb172789e05c38e04e43eff9ee03189368eefe1e3600d89bea0c9933c',
  post_tool_use: 'b6e2e0e93195202e627509a3201dc72486c3a1b0318c3e15148cfd7d90e828da',
  stop: '7da8893043f969b6ae81016196c95b7e5f8e1f3c85c8c2b4ee6a35ee3d1bb532',
  session_end: 'a24d00dcfa8a8c8d8434903194441a5c0179791caec52cea5eae1da78f3777f8',
}

afterEach(() => vi.unstubAllEnvs())

function throwawayHome() {
  const home = scratchProject()
  vi.stubEnv('HOME', home.root)
  const overrides = [
    'CLAUDE_CONFIG_DIR',
    'CODEX_HOME',
    'GEMINI_CLI_HOME',
    'GEMINI_CLI_TRUST_WORKSPACE',
    'GEMINI_CLI_TRUSTED_FOLDERS_PATH',
  ]
  for (const name of overrides) vi.stubEnv(name, undefined)
  return home
}

test('it shakes hands and runs the hooks, and leaves nothing behind', async () => {
  const home = throwawayHome()
  const repo = await repository()
  for (const target of ['codex', 'cursor', 'git'] as const) await repo.call('install', { target })
  const temporary = scratchFolder()
  vi.stubEnv('PATH', pathWithPk())
  vi.stubEnv('TMPDIR', temporary)
  const before = repo.snapshot()

  const { ok, checks } = await repo.call('doctor', {})
  expect(checks.map(({ target, subject, status }) => `${target ?? 'pk'} ${subject} ${status}`)).toEqual([
    'pk command ok',
    'pk server ok',
    'codex settings ok',
    'codex hook ok',
    'codex approval waiting',
    'codex approval waiting',
    'cursor settings ok',
    'cursor hook ok',
    'cursor approval warning',
    'git hook ok',
    'git driver ok',
  ])
  expect([ok, repo.snapshot(), home.snapshot()]).toEqual([true, before, {}])
  expect((await repo.call('overview', {})).openSessions).toEqual([])
  expect(readdirSync(temporary).filter((name) => name.startsWith('pk-doctor'))).toEqual([])
})

test('it names a missing pk, a broken one and unreadable settings', async () => {
  throwawayHome()
  const repo = await repository({ '.gemini/settings.json': '{\n,' })
  await repo.call('install', { target: 'claude' })
  const errors = async (PATH: string) => {
    vi.stubEnv('PATH', PATH)
    const { ok, checks } = await repo.call('doctor', {})
    expect(ok).toBe(false)
    return checks.filter(({ status }) => status === 'error').map(({ message }) => message)
  }
  const unreadable = expect.stringMatching(/\.gemini\/settings\.json.*line 2/)
  expect(await errors(PATH_WITHOUT_PK)).toEqual([expect.stringContaining('not on the PATH'), unreadable])
  const broken = 'case "$1$3" in mcp) echo no such command >&2; exit 2;; hookStop) echo Hello;; esac'
  expect(await errors(pathWithPk(broken))).toEqual([
    expect.stringContaining('handshake: no such command'),
    'The SessionStart hook failed: it gave no brief.',
    expect.stringMatching(/Stop hook.*other than one JSON object/),
    unreadable,
  ])
})

test("what awaits approval follows each client's own records", async () => {
  const home = throwawayHome()
  const { root, call, write, git } = await repository()
  for (const target of CLIENT_IDS) await call('install', { target })
  const waiting = () => (['claude', 'codex', 'gemini'] as const).map((id) => approvalsOf(id, root, undefined)?.waiting)
  expect(waiting().map((items) => items?.length)).toEqual([2, 2, 1])

  const codex = (hashes: Record<string, string>) =>
    `[projects."${root}"]\ntrust_level = "trusted"\n` +
    Object.entries(hashes)
      .map(
        ([event, hash]) => `[hooks.state."${root}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "sha256:${hash}"\n`,
      )
      .join('')
  write({ '.claude/settings.local.json': '{"enabledMcpjsonServers": ["pk"]}' })
  home.write({
    '.claude.json': JSON.stringify({ projects: { [root]: { hasTrustDialogAccepted: true } } }),
    '.codex/config.toml': codex(CODEX_HASHES),
    '.gemini/trustedFolders.json': JSON.stringify({ [join(root, '../other')]: 'TRUST_PARENT' }),
  })
  expect(waiting()).toEqual([[], [], []])

  const tree = join(scratchFolder(), 'tree')
  git('add', '.mcp.json', '.codex')
  git('commit', '-m', 'Connect')
  git('worktree', 'add', tree)
  for (const id of ['claude', 'codex'] as const)
    expect(approvalsOf(id, tree, await repositoryOf(tree))?.waiting).toEqual([])

  write({ '.claude/settings.local.json': '{"disabledMcpjsonServers": ["pk"]}' })
  home.write({
    '.codex/config.toml': codex({ ...CODEX_HASHES, stop: 'of-an-older-line' }),
    '.gemini/trustedFolders.json': JSON.stringify({ '/': 'TRUST_FOLDER', [root]: 'DO_NOT_TRUST' }),
  })
  expect(waiting().flat()).toEqual(['declined', 'them: Stop.', 'gemini'].map((words) => expect.stringContaining(words)))
})

test("it runs the installed line in the client's shell, and never a line that pk did not write", async () => {
  const home = throwawayHome()
  const line = 'command -v pk >/dev/null 2>&1 && pk hook codex Stop || true'
  const group = (command: string) => [{ hooks: [{ command }] }]
  const hooks = { Stop: group(line), SessionEnd: group('touch ~/ran; pk hook codex SessionEnd') }
  const repo = await repository({ '.codex/hooks.json': JSON.stringify({ hooks }) })
  writeExecutable(join(home.root, 'own-sh'), '#!/bin/sh\necho "$2" >> ~/lines\nexec /bin/sh "$@"\n')
  vi.stubEnv('SHELL', join(home.root, 'own-sh'))
  vi.stubEnv('PATH', pathWithPk('true'))

  const { checks } = await repo.call('doctor', {})
  expect([home.read('lines'), home.exists('ran')]).toEqual([`${line}\npk hook codex SessionEnd\n`, false])
  expect(checks.filter(({ subject }) => subject === 'hook').map(({ message }) => message)).toEqual([
    'These hooks ran in own-sh: Stop, SessionEnd.',
    expect.stringMatching(/not run.*: SessionEnd\.$/),
    expect.stringMatching(/PowerShell.*: Stop\./),
  ])
})

test("on Windows the shell is Git's bash for Claude Code, and otherwise the newest PowerShell", () => {
  const [disk, root] = [scratchFolder(), scratchFolder()]
  const env = { PATH: ['System32', 'Git/cmd', '7'].map((folder) => join(disk, folder)).join(':'), SystemRoot: disk }
  const shellsAfter = (...programs: string[]) => {
    for (const program of programs.map((path) => join(disk, path))) {
      mkdirSync(dirname(program), { recursive: true })
      writeExecutable(program, '')
    }
    return (['claude', 'gemini'] as const).map((id) => hookShell(id, root, 'win32', env).program.slice(disk.length + 1))
  }
  expect(shellsAfter('System32/bash.exe')).toEqual(Array(2).fill('System32/WindowsPowerShell/v1.0/powershell.exe'))
  expect(shellsAfter('7/pwsh.exe', 'Git/cmd/git.exe', 'Git/bin/bash.exe')).toEqual(['Git/bin/bash.exe', '7/pwsh.exe'])
})
