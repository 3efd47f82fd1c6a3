import { afterEach, expect, test, vi } from 'vitest'
import { CLIENT_IDS, CLIENTS, hookCommand, type ClientId } from '../../src-main/clients/clients'
import { JOURNAL, profile, scratchFolder, scratchProject, type Files } from '../support/projects'
import { PATH_WITHOUT_PK } from './support'

afterEach(() => vi.unstubAllEnvs())

const project = (files: Files = {}) => scratchProject({ ...profile(), [JOURNAL]: '# Journal\n', ...files })

/** What version 0.1.0 wrote: each event with its timeout in seconds, and the matcher after a tool. */
const FIRST: Record<ClientId, [Record<string, number>, string]> = {
  claude: [
    { SessionStart: 10, UserPromptSubmit: 5, PostToolUse: 5, Stop: 5, SessionEnd: 3 },
    'Edit|Write|MultiEdit|NotebookEdit',
  ],
  codex: [{ SessionStart: 10, UserPromptSubmit: 5, PostToolUse: 5, Stop: 5, SessionEnd: 3 }, 'apply_patch|Edit|Write'],
  gemini: [{ SessionStart: 10, BeforeAgent: 5, AfterTool: 5, AfterAgent: 5, SessionEnd: 3 }, 'write_file|replace'],
  cursor: [{ sessionStart: 10, postToolUse: 5, stop: 5, sessionEnd: 3 }, 'Write'],
  copilot: [
    { sessionStart: 10, postToolUse: 5, agentStop: 5, sessionEnd: 3 },
    'create|edit|apply_patch|str_replace_editor',
  ],
}

function firstInstallation(client: ClientId): string {
  const [events, matcher] = FIRST[client]
  const entries = Object.entries(events).map(([event, timeout]) => {
    const command = `command -v pk >/dev/null 2>&1 && pk hook ${client} ${event} || true`
    const powershell = `if (Get-Command pk -ErrorAction Ignore) { pk hook ${client} ${event} }; exit 0`
    const grouped = { hooks: [{ type: 'command', command, timeout: client === 'gemini' ? timeout * 1000 : timeout }] }
    const own = {
      cursor: { command, timeout },
      copilot: { type: 'command', bash: command, powershell, timeoutSec: timeout },
    }
    const entry = client === 'cursor' || client === 'copilot' ? own[client] : grouped
    return [event, [{ ...(event.includes('Tool') && { matcher }), ...entry }]]
  })
  return JSON.stringify({ ...CLIENTS[client].hooks.fileHeader, hooks: Object.fromEntries(entries) }, null, 2)
}

test.for(CLIENT_IDS)('%s: the first installation becomes a fresh one, and either can be removed', async (target) => {
  const file = CLIENTS[target].files.hooks
  const [fresh, old, untouched] = [project(), ...[1, 2].map(() => project({ [file]: firstInstallation(target) }))]
  await fresh.call('install', { target })
  const { notices } = await old!.call('install', { target })

  expect(JSON.parse(old!.read(file))).toEqual(JSON.parse(fresh.read(file)))
  expect(notices.map(({ message }) => message)).toEqual(
    target === 'codex' ? [expect.stringMatching(/trust them.*: SubagentStart, PreToolUse, PostToolUse\.$/)] : [],
  )
  expect(await old!.call('install', { target })).toMatchObject({ files: [], notices: [] })
  for (const one of [old!, untouched!]) {
    await one.call('uninstall', { target })
    expect(one.exists(file)).toBe(false)
  }
})

test("an upgrade keeps the user's comments, timeout and matcher, and never widens their own command", async () => {
  const ours = `{ "type": "command", "command": ${JSON.stringify(hookCommand('claude', 'PostToolUse'))}, "timeout": 30 }`
  const kept = [
    `{ "matcher": "Write", "hooks": [${ours}] }`,
    `{ "matcher": "${FIRST.claude[1]}", "hooks": [${ours}, { "command": "prettier" }] }`,
  ]
  const tuned = (matcher: string) => `{ "matcher": "${matcher}", /* slow disk */ "hooks": [${ours}] }`
  const settings = `{ "hooks": { "PostToolUse": [${[tuned(FIRST.claude[1]), ...kept].join(', ')}] } }`
  const { call, read } = project({ '.claude/settings.json': settings })
  await call('install', { target: 'claude' })
  expect(read('.claude/settings.json')).toContain(
    [tuned(`${FIRST.claude[1]}|Bash|PowerShell|Read`), ...kept].join(', '),
  )
})

test('doctor says what reinstalling would add', async () => {
  vi.stubEnv('HOME', scratchFolder())
  vi.stubEnv('CODEX_HOME', undefined)
  // Without pk, it only reads the settings.
  vi.stubEnv('PATH', PATH_WITHOUT_PK)
  const { call } = project({ '.codex/hooks.json': firstInstallation('codex') })
  expect(JSON.stringify(await call('doctor', {}))).toContain('do not run in PowerShell')
  const settings = async () => (await call('doctor', {})).checks.filter(({ subject }) => subject === 'settings')
  const added =
    /pk install codex.*SubagentStart hook.*PreToolUse hook, to refuse.*more tools for the PostToolUse.*trust/
  expect(await settings()).toMatchObject([{ status: 'warning', message: expect.stringMatching(added) }])
  await call('install', { target: 'codex' })
  expect(await settings()).toMatchObject([{ status: 'ok' }])
  expect(JSON.stringify(await call('doctor', {}))).not.toContain('PowerShell')
})

test("an older line is renewed beside the user's own command, and a line that they changed stays", async () => {
  const older = 'command -v pk >/dev/null 2>&1 && pk hook claude Stop || true'
  const hooks = { Stop: [{ hooks: [{ command: 'say done' }, { command: older }, { command: `nice ${older}` }] }] }
  const { call, read } = project({ '.claude/settings.json': JSON.stringify({ hooks }) })
  await call('install', { target: 'claude' })
  expect(JSON.parse(read('.claude/settings.json')).hooks.Stop).toEqual([
    { hooks: ['say done', hookCommand('claude', 'Stop'), `nice ${older}`].map((command) => ({ command })) },
  ])
})
