import { unique } from '../base/text/order'
import { entriesOf, valueAt } from '../base/text/value-at'
import type { Approvals, Client, InstructionReader, Machine } from './client'
import { CLAUDE_ANSWERS, groupedEntry, MCP_SERVER } from './common'
import { anyShellLine } from './hook-lines'

const SETTINGS = '.gemini/settings.json'
/** Another agent may be a remote one, which must not be sent the project's rules. */
const LOCAL_AGENTS: unknown[] = ['generalist', 'codebase_investigator']

export const gemini: Client = {
  name: 'Gemini CLI',
  files: {
    mcp: SETTINGS,
    hooks: SETTINGS,
    instructions: 'GEMINI.md',
    otherInstructions: null,
    personal: { mcp: null, hooks: null, instructions: null },
  },
  hooks: {
    events: {
      start: 'SessionStart',
      'subagent-start': null,
      prompt: 'BeforeAgent',
      'before-tool': 'BeforeTool',
      'after-tool': 'AfterTool',
      'tool-failed': null,
      // Its PreCompress comes before every request, whether or not anything is compressed.
      compact: null,
      'turn-end': 'AfterAgent',
      'session-end': 'SessionEnd',
    },
    tools: {
      read: ['read_file'],
      edit: ['write_file', 'replace'],
      shell: ['run_shell_command'],
      delegate: ['invoke_agent'],
    },
    canAsk: () => false,
    readsContextBeforeTool: false,
    noticeTags: ['hook_context'],
    firstInstalled: {
      events: ['SessionStart', 'BeforeAgent', 'AfterTool', 'AfterAgent', 'SessionEnd'],
      matcher: 'write_file|replace',
    },
    line: anyShellLine,
    shell: { posix: 'bash', windows: 'powershell' },
    limit: "Start it in the project's root: in a subfolder it has neither.",
    fileHeader: {},
    // It finds a matcher anywhere in a name, so a bare "replace" would match the tools of MCP servers too.
    entry: (hook) =>
      groupedEntry({ ...hook, matcher: hook.matcher && `^(${hook.matcher})$` }, hook.timeoutSeconds * 1000),
    borrows: null,
    trustsEachHook: false,
    answers: { ...CLAUDE_ANSWERS, refusal: (reason) => ({ decision: 'deny', reason }) },
  },
  subagents: { loadInstructions: () => true, addToTask },
  mcp: {
    announcedAs: ['gemini-cli-mcp-client'],
    serversKey: 'mcpServers',
    entryFields: {},
    addCommand: 'gemini mcp add --scope user pk pk mcp',
  },
  identity: {
    programs: ['gemini'],
    processName: 'gemini',
    processPath: /\/@google\/gemini-cli\//,
    shellVariables: [{ name: 'GEMINI_CLI' }],
    shellSessionVariable: null,
    serverSessionVariable: null,
    metaSessionKey: null,
    projectVariable: 'GEMINI_PROJECT_DIR',
  },
  instructions: {
    pattern: /GEMINI(?:\.local|\.override)?\.md/,
    folder: null,
    unlisted: { files: [], folders: [] },
    loads: configuredFileNames,
    alsoReads: [],
    importDepth: 5,
    cliImports: null,
    maxBytes: null,
    overriddenBy: null,
    headers: {},
  },
  export: {
    to: { kind: 'block', file: (project) => configuredFileNames(project)[0] ?? 'GEMINI.md', hides: () => [] },
    alsoLoads: [],
    nested: ['GEMINI.md'],
  },
  headless: {
    program: 'gemini',
    // An empty list would allow every server, so this one names a server that nobody has.
    args: ['--output-format=text', '--extensions=none', '--allowed-mcp-server-names=pk-none'],
    // It reads a folder's settings only if it trusts the folder.
    env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: { [SETTINGS]: { tools: { core: [] }, hooksConfig: { enabled: false }, context: { fileName: 'pk-none' } } },
    inquiries: [],
    login: 'gemini',
  },
  approvals,
}

function addToTask(input: Record<string, unknown>): ((text: string) => object) | null {
  const { agent_name: agent, prompt } = input
  if (!LOCAL_AGENTS.includes(agent) || typeof prompt !== 'string') return null
  return (text) => ({
    hookSpecificOutput: {
      hookEventName: 'BeforeTool',
      tool_input: { ...input, prompt: `${prompt}\n\n<hook_context>\n${text}\n</hook_context>` },
    },
  })
}

/** Found by pattern, so that comments in the settings need no parser. */
function configuredFileNames(project: InstructionReader): string[] {
  const settings = (project.text(SETTINGS) ?? '').replace(/^\s*\/\/.*/gm, '')
  const value = /"(?:fileName|contextFileName)"\s*:\s*(\[[^\]]*\]|"[^"]*")/.exec(settings)?.[1] ?? '"GEMINI.md"'
  return unique(value.match(/"[^"]*"/g) ?? []).map((name) => name.slice(1, -1))
}

function approvals({ root, home, env, settings, join, dirname, isInside, realPath }: Machine): Approvals {
  const folder = join(env.GEMINI_CLI_HOME ?? home, '.gemini')
  const own = settings(folder, 'settings.json')
  const rules = entriesOf(settings(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH ?? join(folder, 'trustedFolders.json')))
  const covers = ([path, level]: [string, unknown]): boolean =>
    isInside(realPath(level === 'TRUST_PARENT' ? dirname(path) : path) ?? path, root)
  const [nearest] = rules.filter(covers).sort(([a], [b]) => b.length - a.length)
  const isTrusted =
    env.GEMINI_CLI_TRUST_WORKSPACE === 'true' ||
    valueAt(own, ['security', 'folderTrust', 'enabled']) === false ||
    (nearest !== undefined && nearest[1] !== 'DO_NOT_TRUST')
  return {
    waiting: isTrusted ? [] : ['Start "gemini" in the project, and trust the folder.'],
    hasOwnServer: !!valueAt(own, [gemini.mcp.serversKey, MCP_SERVER.name]),
  }
}
