import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { parse as parseJson } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { isInside, realPathSoFar } from '../../../base/files/paths'
import { unlessUnreadable } from '../../../base/files/unreadable'
import type { Repository } from '../../../base/git/repository'
import { decodeText } from '../../../base/text/encoding'
import { hookCommand, hooksOf, MCP_SERVER, type ClientId, type Hook } from '../../../clients/clients'
import { CONFIG_FILES } from '../../../clients/config-files'
import { valueAt } from '../toml-table'

export interface Approvals {
  /** What the user has yet to do in the client. */
  waiting: string[]
  /** The user's own settings list the server, as they must after some personal installs. */
  hasOwnServer: boolean
}

const { name: SERVER } = MCP_SERVER

/** Reads, and never writes, what the client has recorded. Undefined for a client whose records are not known. */
export function approvalsOf(client: ClientId, root: string, repository: Repository | undefined): Approvals | undefined {
  // In a linked worktree, Claude Code and Codex go by what was approved in the main one.
  const mainTop = repository && basename(repository.common) === '.git' ? dirname(repository.common) : undefined
  const main = mainTop ? resolve(mainTop, repository?.prefix ?? '') : root
  if (client === 'claude') return claudeApprovals(root, main)
  if (client === 'codex') return codexApprovals(main, [root, main, mainTop ?? root])
  return client === 'gemini' ? geminiApprovals(root) : undefined
}

/** Settings that cannot be read approve nothing. */
function settingsIn(...path: string[]): unknown {
  const parse = path.at(-1)?.endsWith('.toml') ? parseToml : parseJson
  return unlessUnreadable((): unknown => parse(decodeText(readFileSync(join(...path))).text))
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value ? Object.entries(value) : []
}

function claudeApprovals(root: string, main: string): Approvals {
  const folder = process.env.CLAUDE_CONFIG_DIR
  const state = settingsIn(folder ?? homedir(), '.claude.json')
  const projects = entriesOf(valueAt(state, ['projects'])).filter(
    ([path]) => isInside(path, root) || isInside(path, main),
  )
  const settings = [
    settingsIn(main, '.claude/settings.local.json'),
    settingsIn(root, '.claude/settings.local.json'),
    settingsIn(root, '.claude/settings.json'),
    settingsIn(folder ?? join(homedir(), '.claude'), 'settings.json'),
    ...projects.map(([, project]) => project),
  ]
  const values = (key: string): unknown[] => settings.flatMap((one) => valueAt(one, [key]) ?? [])
  const hasOwnServer = [state, ...projects.map(([, project]) => project)].some((one) =>
    valueAt(one, ['mcpServers', SERVER]),
  )
  const isListed = !hasOwnServer && valueAt(settingsIn(root, CONFIG_FILES.claude.mcp), ['mcpServers', SERVER])
  const isApproved =
    values('enabledMcpjsonServers').includes(SERVER) || values('enableAllProjectMcpServers')[0] === true

  const waiting: string[] = []
  if (!values('hasTrustDialogAccepted').includes(true))
    waiting.push('Start "claude" in the project, and trust the folder.')
  if (isListed && values('disabledMcpjsonServers').includes(SERVER)) {
    waiting.push('The "pk" server was declined. Run "claude mcp reset-project-choices" to be asked again.')
  } else if (isListed && !isApproved) waiting.push('Approve the "pk" server when "claude" asks.')
  if (values('disableAllHooks')[0] === true) waiting.push('"disableAllHooks" in your settings switches the hooks off.')
  return { waiting, hasOwnServer }
}

function codexApprovals(root: string, folders: string[]): Approvals {
  const config = settingsIn(process.env.CODEX_HOME ?? join(homedir(), '.codex'), 'config.toml')
  const [trust] = folders.flatMap((folder) => valueAt(config, ['projects', folder, 'trust_level']) ?? [])
  const file = join(root, CONFIG_FILES.codex.hooks)
  const hooks = settingsIn(file)
  const untrusted = hooksOf('codex').filter((hook) => {
    const groups = [valueAt(hooks, ['hooks', hook.event]) ?? []].flat()
    return groups.some((group, g) =>
      [valueAt(group, ['hooks']) ?? []].flat().some((handler, h) => {
        if (valueAt(handler, ['command']) !== hookCommand('codex', hook.event)) return false
        const state = valueAt(config, ['hooks', 'state', `${file}:${snakeCase(hook.event)}:${g}:${h}`])
        return (
          valueAt(state, ['enabled']) === false || valueAt(state, ['trusted_hash']) !== codexHash(hook, group, handler)
        )
      }),
    )
  })

  const waiting: string[] = []
  if (trust !== 'trusted') waiting.push('Start "codex" in the project, and trust it. Until then it ignores .codex/.')
  if (untrusted.length > 0) {
    waiting.push(
      `Trust these hooks in Codex's /hooks, or it skips them: ${untrusted.map(({ event }) => event).join(', ')}.`,
    )
  }
  return { waiting, hasOwnServer: !!valueAt(config, ['mcp_servers', SERVER]) }
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase()
}

/** What Codex stores when a hook is trusted: the hash of its definition, with sorted keys. */
function codexHash({ event }: Hook, group: unknown, handler: unknown): string {
  const definition = {
    event_name: snakeCase(event),
    hooks: [Object.fromEntries(entriesOf({ async: false, ...(handler as object) }).sort())],
    matcher: valueAt(group, ['matcher']),
  }
  return `sha256:${createHash('sha256').update(JSON.stringify(definition)).digest('hex')}`
}

function geminiApprovals(root: string): Approvals {
  const folder = join(process.env.GEMINI_CLI_HOME ?? homedir(), '.gemini')
  const settings = settingsIn(folder, 'settings.json')
  const rules = entriesOf(
    settingsIn(process.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH ?? join(folder, 'trustedFolders.json')),
  )
  const covers = ([path, level]: [string, unknown]): boolean =>
    isInside(unlessUnreadable(() => realPathSoFar(level === 'TRUST_PARENT' ? dirname(path) : path)) ?? path, root)
  const [nearest] = rules.filter(covers).sort(([a], [b]) => b.length - a.length)
  const isTrusted =
    process.env.GEMINI_CLI_TRUST_WORKSPACE === 'true' ||
    valueAt(settings, ['security', 'folderTrust', 'enabled']) === false ||
    (nearest !== undefined && nearest[1] !== 'DO_NOT_TRUST')
  return {
    waiting: isTrusted ? [] : ['Start "gemini" in the project, and trust the folder.'],
    hasOwnServer: !!valueAt(settings, ['mcpServers', SERVER]),
  }
}
