export const CLIENT_IDS = ['claude', 'codex', 'gemini', 'cursor', 'copilot'] as const
export type ClientId = (typeof CLIENT_IDS)[number]

/** What an event means to `pk`, whatever its client calls it. */
export type HookKind = 'start' | 'prompt' | 'edit' | 'turn-end' | 'session-end'

export interface Client {
  name: string
  /** The client's own event names. Cursor and Copilot drop what a prompt hook prints, so they get none. */
  events: Partial<Record<HookKind, string>>
  /** The tools that change files. The `edit` hook matches only these. */
  editTools: readonly string[]
}

export interface Hook {
  kind: HookKind
  event: string
  matcher?: string
  timeoutSeconds: number
}

const CLAUDE_EVENTS = {
  start: 'SessionStart',
  prompt: 'UserPromptSubmit',
  edit: 'PostToolUse',
  'turn-end': 'Stop',
  'session-end': 'SessionEnd',
}

export const CLIENTS: Record<ClientId, Client> = {
  claude: { name: 'Claude Code', events: CLAUDE_EVENTS, editTools: ['Edit', 'Write', 'MultiEdit', 'NotebookEdit'] },
  codex: { name: 'Codex', events: CLAUDE_EVENTS, editTools: ['apply_patch', 'Edit', 'Write'] },
  gemini: {
    name: 'Gemini CLI',
    events: {
      start: 'SessionStart',
      prompt: 'BeforeAgent',
      edit: 'AfterTool',
      'turn-end': 'AfterAgent',
      'session-end': 'SessionEnd',
    },
    editTools: ['write_file', 'replace'],
  },
  cursor: {
    name: 'Cursor',
    events: { start: 'sessionStart', edit: 'postToolUse', 'turn-end': 'stop', 'session-end': 'sessionEnd' },
    editTools: ['Write'],
  },
  copilot: {
    name: 'GitHub Copilot',
    events: { start: 'sessionStart', edit: 'postToolUse', 'turn-end': 'agentStop', 'session-end': 'sessionEnd' },
    editTools: ['create', 'edit', 'apply_patch', 'str_replace_editor'],
  },
}

/** A backstop, since a hook keeps a shorter deadline of its own. Codex allows 3 s at most for a session's end. */
const TIMEOUT_SECONDS: Record<HookKind, number> = { start: 10, prompt: 5, edit: 5, 'turn-end': 5, 'session-end': 3 }

export const MCP_SERVER = { name: 'pk', command: 'pk', args: ['mcp'] } as const

export function isClientId(name: unknown): name is ClientId {
  return CLIENT_IDS.some((id) => id === name)
}

/** Whole names, since Claude's desktop app, for one, loads no instruction files. */
const MCP_NAMES = new Map<string | undefined, ClientId>([
  ['claude-code', 'claude'],
  ['codex-mcp-client', 'codex'],
  ['gemini-cli-mcp-client', 'gemini'],
  ['cursor-vscode', 'cursor'],
  ['github-copilot-developer', 'copilot'],
])

/** The client that gives this name in an MCP handshake. */
export function clientAnnouncedAs(name: string | undefined): ClientId | undefined {
  return MCP_NAMES.get(name)
}

export function hooksOf(client: ClientId): Hook[] {
  const { events, editTools } = CLIENTS[client]
  return (Object.entries(events) as [HookKind, string][]).map(([kind, event]) => ({
    kind,
    event,
    ...(kind === 'edit' && { matcher: editTools.join('|') }),
    timeoutSeconds: TIMEOUT_SECONDS[kind],
  }))
}

/** Undefined for an event that `pk` does not handle. */
export function hookKindOf(client: ClientId, event: string): HookKind | undefined {
  return hooksOf(client).find((hook) => hook.event === event)?.kind
}

/**
 * Silent without `pk`, and never exits 2, which would reject the user's prompt.
 * Codex trusts a hash of this line, so any change to it switches every user's hooks off until they approve again.
 */
export function hookCommand(client: ClientId, event: string): string {
  return `command -v pk >/dev/null 2>&1 && pk hook ${client} ${event} || true`
}

function powerShellCommand(client: ClientId, event: string): string {
  return `if (Get-Command pk -ErrorAction Ignore) { pk hook ${client} ${event} }; exit 0`
}

/** One item of the list under `hooks.<event>` in the client's settings, or in a plugin's `hooks.json`. */
export function hookEntry(client: ClientId, { event, matcher, timeoutSeconds }: Hook): object {
  const command = hookCommand(client, event)
  const matching = matcher === undefined ? {} : { matcher }
  if (client === 'cursor') return { ...matching, command, timeout: timeoutSeconds }
  if (client === 'copilot') {
    const powershell = powerShellCommand(client, event)
    return { ...matching, type: 'command', bash: command, powershell, timeoutSec: timeoutSeconds }
  }
  const timeout = client === 'gemini' ? timeoutSeconds * 1000 : timeoutSeconds
  return { ...matching, hooks: [{ type: 'command', command, timeout }] }
}
