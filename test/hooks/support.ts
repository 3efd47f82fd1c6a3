import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { CLIENTS, type ClientId, type HookKind } from '../../src-main/clients/clients'
import { note, PK_BIN, profile, scratchProject, type Files } from '../support/projects'

/** Tests share a busy machine, so only those of the deadline itself keep a short one. */
const PATIENT = { PK_HOOK_DEADLINE_MS: '50000', PK_OWNER_PID: String(process.pid), PK_RECAP: '' }

/** For a hook that runs in the test's own process. */
export const CLOCK = { msLeft: () => 60_000, watch: () => undefined }

export const RETRY = 'Retry failed payment calls with backoff'

export function shopProject(files: Files = {}) {
  const shop = scratchProject({
    ...profile({ title: 'Shop' }),
    ...note('practice', 'practice-retry', { title: RETRY }, '## Summary\n\nWait twice as long after each failure.'),
    ...note(
      'practice',
      'practice-cents',
      { title: 'Amounts are integers', source_evidence: ['src/money.js'] },
      '## Summary\n\nFloats lose cents.',
    ),
    ...note(
      'rule',
      'rule-no-console',
      { title: 'Use the logger', priority: 'strong', checks: [{ regex: 'console\\.log', paths: ['src/**'] }] },
      '## Summary\n\nConsole output skips redaction.',
    ),
    '.project-memory/TASK.md': '# Task\n\n- Status: in-progress\n- Goal: Ship refunds\n- Next step: Queue them\n',
    '.project-memory/SESSIONS.md': '# Sessions\n',
    'src/money.js': "console.log('old')\n",
    ...files,
  })
  shop.commit()
  return shop
}

export function runHook(args: string[], input: string, { env = {}, close = true, cwd = '/' } = {}) {
  const child = spawn(process.execPath, [PK_BIN, 'hook', ...args], { cwd, env: { ...process.env, ...PATIENT, ...env } })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (chunk) => (output[name] += chunk))
  child.stdin.on('error', () => undefined).write(input)
  if (close) child.stdin.end()
  return new Promise<typeof output & { status: number | null }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  )
}

const COMMON = {
  claude: (id: string, cwd: string) => ({ session_id: id, cwd, transcript_path: '/none.jsonl', prompt_id: 'p' }),
  codex: (id: string, cwd: string) => ({ session_id: id, cwd, transcript_path: null, model: 'mock', turn_id: 't' }),
  gemini: (id: string, cwd: string) => ({ session_id: id, cwd, transcript_path: '', timestamp: '2026-01-01' }),
  cursor: (id: string, cwd: string) => ({ conversation_id: id, workspace_roots: [cwd], cursor_version: '3.0' }),
  copilot: (id: string, cwd: string) => ({ sessionId: id, cwd, timestamp: 1 }),
}

const EDITS = {
  claude: (file_path: string) => ({ tool_name: 'Edit', tool_input: { file_path }, tool_response: {} }),
  codex: (_: string, relative: string) => ({
    tool_name: 'apply_patch',
    tool_input: { command: `*** Begin Patch\n*** Update File: ${relative}\n@@\n-a\n+b\n*** End Patch\n` },
    tool_response: 'Success.',
  }),
  gemini: (file_path: string) => ({ tool_name: 'replace', tool_input: { file_path }, tool_response: {} }),
  cursor: (file_path: string) => ({ tool_name: 'Write', tool_input: { file_path } }),
  copilot: (path: string) => ({ toolName: 'edit', toolArgs: JSON.stringify({ path }) }),
}

/** A chat in one client, started in the project's `src` folder. Each event resolves to what the hook printed. */
export function chatIn(root: string, client: ClientId, id: string, env: NodeJS.ProcessEnv = {}) {
  const send = async (kind: HookKind, fields: object = {}) => {
    const event = CLIENTS[client].hooks.events[kind] ?? ''
    const payload = { ...COMMON[client](id, join(root, 'src')), hook_event_name: event, ...fields }
    const { status, stdout, stderr } = await runHook([client, event], JSON.stringify(payload), { env })
    if (status !== 0 || stderr) throw new Error(`The hook exited ${status}: ${stderr}`)
    return stdout ? JSON.parse(stdout) : undefined
  }
  return {
    send,
    start: (source = 'startup') => send('start', { source }),
    prompt: (prompt: string) => send('prompt', { prompt }),
    edit: (name: string) => send('after-tool', EDITS[client](join(root, 'src', name), name)),
    stop: (fields: object = { stop_hook_active: false }) => send('turn-end', fields),
    end: () => send('session-end', { reason: 'other' }),
  }
}

/** The answer that keeps a turn going. Claude Code would show the usual form as an error. */
export function requestIn(client: ClientId, text: unknown) {
  const asContext = { hookSpecificOutput: { hookEventName: 'Stop', additionalContext: text } }
  return client === 'claude' ? asContext : { decision: 'block', reason: text }
}

export function contextOf(answer?: Record<string, string> & { hookSpecificOutput?: Record<string, string> }) {
  return answer?.hookSpecificOutput?.additionalContext ?? answer?.additionalContext ?? answer?.additional_context ?? ''
}
