import { claude } from './claude'
import type { Client } from './client'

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
    // It drops what a prompt hook prints.
    events: {
      start: 'sessionStart',
      prompt: null,
      edit: 'postToolUse',
      'turn-end': 'stop',
      'session-end': 'sessionEnd',
    },
    editTools: ['Write'],
    fileHeader: { version: 1 },
    entry: ({ matcher, command, timeoutSeconds }) => ({
      ...(matcher && { matcher }),
      command,
      timeout: timeoutSeconds,
    }),
    borrows: { from: claude, payloadKey: 'cursor_version' },
    answers: {
      context: ({ text }) => ({ additional_context: text }),
      ask: (request) => ({ followup_message: request }),
    },
  },
  mcp: { announcedAs: ['cursor-vscode'], serversKey: 'mcpServers', entryFields: {}, addCommand: null },
  identity: {
    processName: 'cursor-agent',
    processPath: null,
    shellVariables: [{ name: 'CURSOR_AGENT' }],
    shellSessionVariable: null,
    serverSessionVariable: null,
    metaSessionKey: null,
  },
  instructions: {
    pattern: /\.cursorrules|\.cursor\/rules\/.+\.mdc?/,
    folder: '.cursor',
    unlisted: { files: [], folders: ['.cursor/rules'] },
    loads: (project) => [...ALSO_READS, ...project.rules('.cursor/rules', '.mdc')],
    alsoReads: ALSO_READS,
    importDepth: 0,
    maxBytes: null,
    overriddenBy: null,
    headers: { [RULE]: '---\nalwaysApply: true\n---\n' },
  },
  headless: null,
  approvals: null,
}
