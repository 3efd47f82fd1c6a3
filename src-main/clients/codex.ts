import { entriesOf, valueAt } from '../base/text/value-at'
import type { Approvals, Client, InstalledHook, Machine } from './client'
import { CLAUDE_ANSWERS, groupedEntry, MCP_SERVER } from './common'

const OVERRIDE = 'AGENTS.override.md'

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
      prompt: 'UserPromptSubmit',
      edit: 'PostToolUse',
      'turn-end': 'Stop',
      'session-end': 'SessionEnd',
    },
    editTools: ['apply_patch', 'Edit', 'Write'],
    fileHeader: {},
    entry: (hook) => groupedEntry(hook, hook.timeoutSeconds),
    borrows: null,
    answers: CLAUDE_ANSWERS,
  },
  mcp: {
    announcedAs: ['codex-mcp-client'],
    serversKey: 'mcp_servers',
    entryFields: {},
    addCommand: 'codex mcp add pk -- pk mcp',
  },
  identity: {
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
  },
  instructions: {
    pattern: /AGENTS?(?:\.local|\.override)?\.md/,
    folder: null,
    unlisted: { files: [OVERRIDE], folders: [] },
    loads: (project) => [project.text(OVERRIDE) === undefined ? 'AGENTS.md' : OVERRIDE],
    alsoReads: [],
    importDepth: 0,
    maxBytes: 32 * 1024,
    overriddenBy: OVERRIDE,
    headers: {},
  },
  approvals,
}

/** In a linked worktree, Codex goes by the hooks that were trusted in the main one. */
function approvals(
  { root, main, mainTop, home, env, settings, join, sha256 }: Machine,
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
        const hash = `sha256:${sha256(definitionOf(event, group, handler))}`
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

/** The text whose hash Codex stores when a hook is trusted: its definition, with sorted keys. */
function definitionOf(event: string, group: unknown, handler: unknown): string {
  return JSON.stringify({
    event_name: snakeCase(event),
    hooks: [Object.fromEntries(entriesOf({ async: false, ...(handler as object) }).sort())],
    matcher: valueAt(group, ['matcher']),
  })
}
