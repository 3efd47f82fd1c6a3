import { entriesOf, valueAt } from '../base/text/value-at'
import type { Approvals, Client, HeadlessOptions, InstalledHook, InstructionReader, Machine } from './client'
import { CLAUDE_ANSWERS, groupedEntry, MCP_SERVER } from './common'
import { posixLine } from './hook-lines'

const OVERRIDE = 'AGENTS.override.md'

const FEATURES_OFF = [
  'apps',
  'browser_use',
  'computer_use',
  'goals',
  'hooks',
  'image_generation',
  'memories',
  'multi_agent',
  'multi_agent_v2',
  'plugins',
  'shell_tool',
  'sleep_tool',
  'tool_suggest',
  'unified_exec',
  'view_image',
]

/** No one flag does this. They are settings, because `--disable` fails on a feature that another version lacks. */
const WITHOUT_TOOLS = [
  ...FEATURES_OFF.map((feature) => `features.${feature}=false`),
  'agents.enabled=false',
  'tools.experimental_request_user_input.enabled=false',
  'web_search=disabled',
]

export const codex: Client = {
  name: 'Codex',
  files: {
    mcp: '.codex/config.toml',
    hooks: '.codex/hooks.json',
    instructions: 'AGENTS.md',
    otherInstructions: null,
    personal: { mcp: null, hooks: null, instructions: null },
  },
  hooks: {
    events: {
      start: 'SessionStart',
      'subagent-start': 'SubagentStart',
      prompt: 'UserPromptSubmit',
      'before-tool': 'PreToolUse',
      'after-tool': 'PostToolUse',
      'tool-failed': null,
      compact: null,
      'turn-end': 'Stop',
      'session-end': 'SessionEnd',
    },
    // It reads files through the shell.
    tools: { read: [], edit: ['apply_patch', 'Edit', 'Write'], shell: ['Bash'], delegate: [] },
    canAsk: () => false,
    readsContextBeforeTool: true,
    noticeTags: ['subagent_notification'],
    firstInstalled: {
      events: ['SessionStart', 'UserPromptSubmit', 'PostToolUse', 'Stop', 'SessionEnd'],
      matcher: 'apply_patch|Edit|Write',
    },
    line: posixLine,
    shell: { posix: 'user', windows: 'powershell' },
    limit:
      'Started in a subfolder, its sandbox lets only the MCP tools record. "pk memory save" needs to run outside it.',
    fileHeader: {},
    entry: (hook) => groupedEntry(hook, hook.timeoutSeconds, { commandWindows: hook.powerShellCommand }),
    borrows: null,
    trustsEachHook: true,
    answers: CLAUDE_ANSWERS,
  },
  subagents: { loadInstructions: () => true, addToTask: () => null },
  mcp: {
    announcedAs: ['codex-mcp-client'],
    serversKey: 'mcp_servers',
    entryFields: {},
    addCommand: 'codex mcp add pk -- pk mcp',
  },
  identity: {
    programs: ['codex'],
    processName: 'codex',
    processPath: null,
    shellVariables: [
      { name: 'CODEX_THREAD_ID' },
      { name: 'CODEX_SANDBOX' },
      { name: 'CODEX_SANDBOX_NETWORK_DISABLED' },
      { name: 'CODEX_CI' },
    ],
    shellSessionVariable: 'CODEX_THREAD_ID',
    serverSessionVariable: null,
    metaSessionKey: 'sessionId',
    projectVariable: null,
  },
  instructions: {
    pattern: /AGENTS?(?:\.local|\.override)?\.md/,
    folder: null,
    unlisted: { files: [OVERRIDE], folders: [] },
    loads: (project) => [project.text(OVERRIDE) === undefined ? 'AGENTS.md' : OVERRIDE],
    alsoReads: [],
    importDepth: 0,
    cliImports: null,
    maxBytes: 32 * 1024,
    overriddenBy: OVERRIDE,
    headers: {},
  },
  export: {
    to: { kind: 'block', file: () => 'AGENTS.md', hides: fallbackFiles },
    alsoLoads: [],
    nested: [],
  },
  headless: {
    program: 'codex',
    args: [
      ...['exec', '--skip-git-repo-check', '--ephemeral', '--sandbox=read-only'],
      ...WITHOUT_TOOLS.map((setting) => `--config=${setting}`),
    ],
    env: {},
    files: {},
    inquiries: [
      { args: ['mcp', 'list', '--json', '--config=features.plugins=false'], options: withoutServers },
      { args: ['debug', 'models'], options: withPlainModels },
    ],
    login: 'codex login',
  },
  approvals,
}

/** Those that the project names, and the one that people most often name in their own settings. */
function fallbackFiles(project: InstructionReader): string[] {
  const listed = /^\s*project_doc_fallback_filenames\s*=\s*\[([^\]]*)/m.exec(project.text(codex.files.mcp) ?? '')?.[1]
  return [...(listed?.match(/"[^"]*"|'[^']*'/g) ?? []).map((name) => name.slice(1, -1)), 'CLAUDE.md']
}

/** As one table, since a dotted key cannot hold every name. */
function withoutServers(listed: unknown): HeadlessOptions {
  const off = entriesOf(listed).map(([, server]) => `${JSON.stringify(valueAt(server, ['name']))}={enabled=false}`)
  return { args: [`--config=mcp_servers={${off.join(',')}}`], files: {} }
}

/** Its catalog gives each model some tools whatever the settings say, so it gets a copy without them. */
function withPlainModels(catalog: unknown, absolute: (file: string) => string): HeadlessOptions {
  const plain = {
    tool_mode: null,
    apply_patch_tool_type: null,
    multi_agent_version: null,
    experimental_supported_tools: [],
    supports_search_tool: false,
  }
  const models = entriesOf(valueAt(catalog, ['models'])).map(([, model]) => ({ ...(model as object), ...plain }))
  return {
    args: [`--config=model_catalog_json=${JSON.stringify(absolute('models.json'))}`],
    files: { 'models.json': { models } },
  }
}

/** In a linked worktree, Codex goes by the hooks that were trusted in the main one. */
function approvals(
  { root, main, mainTop, home, env, isWindows, settings, join, sha256 }: Machine,
  hooks: InstalledHook[],
): Approvals {
  const config = settings(env.CODEX_HOME ?? join(home, '.codex'), 'config.toml')
  const [trust] = [root, main, mainTop].flatMap((folder) => valueAt(config, ['projects', folder, 'trust_level']) ?? [])
  const file = join(main, codex.files.hooks)
  const installed = settings(file)
  const untrusted = hooks.filter(({ event, command }) =>
    [valueAt(installed, ['hooks', event]) ?? []].flat().some((group, g) =>
      [valueAt(group, ['hooks']) ?? []].flat().some((handler, h) => {
        if (valueAt(handler, ['command']) !== command) return false
        const state = valueAt(config, ['hooks', 'state', `${file}:${snakeCase(event)}:${g}:${h}`])
        const hash = `sha256:${sha256(definitionOf(event, group, handler, isWindows))}`
        return valueAt(state, ['enabled']) === false || valueAt(state, ['trusted_hash']) !== hash
      }),
    ),
  )

  const waiting: string[] = []
  if (trust !== 'trusted') waiting.push('Start "codex" in the project, and trust it. Until then it ignores .codex/.')
  if (untrusted.length > 0) {
    waiting.push(
      `Trust these hooks in Codex's /hooks, or it skips them: ${untrusted.map(({ event }) => event).join(', ')}.`,
    )
  }
  return { waiting, hasOwnServer: !!valueAt(config, [codex.mcp.serversKey, MCP_SERVER.name]) }
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase()
}

/** The text whose hash Codex stores when a hook is trusted: its definition, with sorted keys and only the line that runs here. */
function definitionOf(event: string, group: unknown, handler: unknown, isWindows: boolean): string {
  const { commandWindows, ...fields } = handler as Record<string, unknown>
  const command = (isWindows ? commandWindows : undefined) ?? fields.command
  return JSON.stringify({
    event_name: snakeCase(event),
    hooks: [Object.fromEntries(entriesOf({ async: false, ...fields, command }).sort())],
    matcher: valueAt(group, ['matcher']),
  })
}
