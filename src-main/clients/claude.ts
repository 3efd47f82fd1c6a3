import { entriesOf, valueAt } from '../base/text/value-at'
import type { Approvals, Client, Machine } from './client'
import { CLAUDE_ANSWERS, groupedEntry, MCP_SERVER } from './common'
import { anyShellLine } from './hook-lines'

export const claude: Client = {
  name: 'Claude Code',
  files: {
    mcp: '.mcp.json',
    hooks: '.claude/settings.json',
    instructions: 'CLAUDE.md',
    otherInstructions: '.claude/CLAUDE.md',
    personal: { mcp: null, hooks: '.claude/settings.local.json', instructions: 'CLAUDE.local.md' },
  },
  hooks: {
    events: {
      start: 'SessionStart',
      'subagent-start': 'SubagentStart',
      prompt: 'UserPromptSubmit',
      'before-tool': 'PreToolUse',
      'after-tool': 'PostToolUse',
      'tool-failed': 'PostToolUseFailure',
      compact: null,
      'turn-end': 'Stop',
      'session-end': 'SessionEnd',
    },
    tools: {
      read: ['Read'],
      edit: ['Edit', 'Write', 'MultiEdit', 'NotebookEdit'],
      shell: ['Bash', 'PowerShell'],
      delegate: [],
    },
    // `claude -p` and the SDKs name themselves "sdk-…".
    canAsk: ({ env, permissionMode }) => permissionMode !== 'dontAsk' && !env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk'),
    readsContextBeforeTool: true,
    noticeTags: [
      'task-notification',
      'system-reminder',
      'teammate-message',
      'cross-session-message',
      'ide_opened_file',
      'ide_selection',
    ],
    firstInstalled: {
      events: ['SessionStart', 'UserPromptSubmit', 'PostToolUse', 'Stop', 'SessionEnd'],
      matcher: 'Edit|Write|MultiEdit|NotebookEdit',
    },
    line: anyShellLine,
    shell: { posix: 'sh', windows: 'git-bash' },
    limit: "Start it in the project's root: in a subfolder it runs no hook.",
    fileHeader: {},
    entry: (hook) => groupedEntry(hook, hook.timeoutSeconds),
    borrows: null,
    trustsEachHook: false,
    // It would show `decision: "block"` as a hook's error.
    answers: { ...CLAUDE_ANSWERS, ask: (text) => CLAUDE_ANSWERS.context({ event: 'Stop', text, line: undefined }) },
  },
  subagents: { loadInstructions: (type) => type !== 'Explore' && type !== 'Plan', addToTask: () => null },
  mcp: {
    // Not Claude's desktop app, which loads no instruction files.
    announcedAs: ['claude-code'],
    serversKey: 'mcpServers',
    entryFields: { type: 'stdio' },
    addCommand: 'claude mcp add --scope local pk -- pk mcp',
  },
  identity: {
    programs: ['claude'],
    processName: 'claude',
    processPath: /\/claude\/versions\/|\/@anthropic-ai\/claude-code\/cli\./,
    shellVariables: [
      { name: 'CLAUDE_CODE_CHILD_SESSION' },
      { name: 'CLAUDE_CODE_SESSION_ID' },
      { name: 'CLAUDECODE', unless: ['CLAUDE_CODE_SSE_PORT'] },
    ],
    shellSessionVariable: null,
    serverSessionVariable: 'CLAUDE_CODE_SESSION_ID',
    metaSessionKey: null,
    projectVariable: 'CLAUDE_PROJECT_DIR',
  },
  instructions: {
    pattern: /CLAUDE(?:\.local|\.override)?\.md|\.claude\/rules\/.+\.mdc?/,
    folder: '.claude',
    unlisted: { files: ['.claude/CLAUDE.md', 'CLAUDE.local.md'], folders: ['.claude/rules'] },
    loads(project) {
      const own = ['CLAUDE.md', '.claude/CLAUDE.md'].filter((file) => project.text(file) !== undefined)
      return [...(own.length ? own : ['AGENTS.md']), 'CLAUDE.local.md', ...project.rules('.claude/rules', '.md')]
    },
    alsoReads: [],
    importDepth: 4,
    cliImports: null,
    maxBytes: null,
    overriddenBy: null,
    headers: {},
  },
  export: {
    to: {
      kind: 'files',
      folder: '.claude/rules',
      ending: '.md',
      header: (globs) =>
        globs.length > 0 ? `---\npaths:\n${globs.map((glob) => `  - "${glob}"\n`).join('')}---\n` : '',
      advisedLines: 200,
    },
    alsoLoads: [],
    nested: ['CLAUDE.md'],
  },
  headless: {
    program: 'claude',
    args: ['--print', '--safe-mode', '--tools=', '--strict-mcp-config', '--no-session-persistence'],
    // Otherwise an `@path` in the prompt sends that file to the model.
    env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' },
    files: {},
    inquiries: [],
    login: 'claude auth login',
  },
  approvals,
}

/** In a linked worktree, what was approved in the main one counts too. */
function approvals({ root, main, home, env, settings, join, isInside }: Machine): Approvals {
  const folder = env.CLAUDE_CONFIG_DIR
  const state = settings(folder ?? home, '.claude.json')
  const projects = entriesOf(valueAt(state, ['projects']))
    .filter(([path]) => isInside(path, root) || isInside(path, main))
    .map(([, project]) => project)
  const byPrecedence = [
    settings(main, '.claude/settings.local.json'),
    settings(root, '.claude/settings.local.json'),
    settings(root, '.claude/settings.json'),
    settings(folder ?? join(home, '.claude'), 'settings.json'),
    ...projects,
  ]
  const values = (key: string): unknown[] => byPrecedence.flatMap((one) => valueAt(one, [key]) ?? [])
  const listsServer = (one: unknown): boolean => !!valueAt(one, [claude.mcp.serversKey, MCP_SERVER.name])
  const hasOwnServer = [state, ...projects].some(listsServer)
  const isListed = !hasOwnServer && listsServer(settings(root, claude.files.mcp))
  const isApproved =
    values('enabledMcpjsonServers').includes(MCP_SERVER.name) || values('enableAllProjectMcpServers')[0] === true

  const waiting: string[] = []
  if (!values('hasTrustDialogAccepted').includes(true))
    waiting.push('Start "claude" in the project, and trust the folder.')
  if (isListed && values('disabledMcpjsonServers').includes(MCP_SERVER.name)) {
    waiting.push('The "pk" server was declined. Run "claude mcp reset-project-choices" to be asked again.')
  } else if (isListed && !isApproved) waiting.push('Approve the "pk" server when "claude" asks.')
  if (values('disableAllHooks')[0] === true) waiting.push('"disableAllHooks" in your settings switches the hooks off.')
  return { waiting, hasOwnServer }
}
