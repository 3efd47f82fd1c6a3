import { claude } from './claude'
import type { Client } from './client'
import { bareLine } from './hook-lines'

const RULE = '.cursor/rules/pk.mdc'
const ALSO_READS = ['AGENTS.md', '.cursorrules']

export const cursor: Client = {
  name: 'Cursor',
  files: {
    mcp: '.cursor/mcp.json',
    hooks: '.cursor/hooks.json',
    instructions: RULE,
    otherInstructions: null,
    personal: { mcp: null, hooks: null, instructions: null },
  },
  hooks: {
    // It takes no context from a prompt hook, or at a subagent's start.
    events: {
      start: 'sessionStart',
      'subagent-start': null,
      prompt: null,
      'before-tool': 'preToolUse',
      'after-tool': 'postToolUse',
      'tool-failed': null,
      compact: 'preCompact',
      'turn-end': 'stop',
      'session-end': 'sessionEnd',
    },
    tools: { read: ['Read'], edit: ['Write', 'Delete'], shell: ['Shell'], delegate: [] },
    canAsk: () => false,
    readsContextBeforeTool: false,
    noticeTags: [],
    firstInstalled: { events: ['sessionStart', 'postToolUse', 'stop', 'sessionEnd'], matcher: 'Write' },
    line: bareLine,
    shell: { posix: 'user', windows: 'powershell' },
    limit: null,
    fileHeader: { version: 1 },
    entry: ({ matcher, command, timeoutSeconds }) => ({
      ...(matcher && { matcher }),
      command,
      timeout: timeoutSeconds,
    }),
    borrows: { from: claude, payloadKey: 'cursor_version', answers: null },
    trustsEachHook: false,
    answers: {
      context: ({ text }) => ({ additional_context: text }),
      line: null,
      ask: (request) => ({ followup_message: request }),
      refusal: (reason) => permission('deny', reason),
      question: (reason) => permission('ask', reason),
    },
  },
  subagents: { loadInstructions: () => true, addToTask: () => null },
  mcp: { announcedAs: ['cursor-vscode'], serversKey: 'mcpServers', entryFields: {}, addCommand: null },
  identity: {
    programs: ['cursor-agent', 'cursor'],
    processName: 'cursor-agent',
    processPath: null,
    shellVariables: [{ name: 'CURSOR_AGENT' }],
    shellSessionVariable: null,
    serverSessionVariable: null,
    metaSessionKey: null,
    projectVariable: 'WORKSPACE_FOLDER_PATHS',
  },
  instructions: {
    pattern: /\.cursorrules|\.cursor\/rules\/.+\.mdc?/,
    folder: '.cursor',
    unlisted: { files: [], folders: ['.cursor/rules'] },
    loads: (project) => [...ALSO_READS, ...project.rules('.cursor/rules', '.mdc')],
    alsoReads: ALSO_READS,
    importDepth: 0,
    cliImports: null,
    maxBytes: null,
    overriddenBy: null,
    headers: { [RULE]: '---\nalwaysApply: true\n---\n' },
  },
  export: {
    to: {
      kind: 'files',
      folder: '.cursor/rules',
      ending: '.mdc',
      // Not YAML: it would take quotes for part of a glob.
      header: (globs) =>
        globs.length > 0
          ? `---\nglobs: ${globs.join(',')}\nalwaysApply: false\n---\n`
          : '---\nalwaysApply: true\n---\n',
      advisedLines: 500,
    },
    alsoLoads: [],
    nested: ['AGENTS.md'],
  },
  headless: null,
  approvals: null,
}

function permission(decision: 'deny' | 'ask', reason: string): object {
  return { permission: decision, agent_message: reason, user_message: reason }
}
