import { claude } from './claude'
import type { AnswerDialect, Client, HookKind, InstalledHook, Loading, Tools } from './client'
import { codex } from './codex'
import { copilot } from './copilot'
import { cursor } from './cursor'
import { gemini } from './gemini'
import { powerShellLine } from './hook-lines'
import { VS_CODE } from './vs-code'

export type { HookKind } from './client'
export { MCP_SERVER } from './common'

/** To add a client, write its record and name it here. The key is its name in commands. */
export const CLIENTS = { claude, codex, gemini, cursor, copilot } satisfies Record<string, Client>

export type ClientId = keyof typeof CLIENTS
export const CLIENT_IDS = Object.keys(CLIENTS) as unknown as readonly [ClientId, ...ClientId[]]

/** A program that loads instruction files. VS Code shares Copilot's hooks, but loads other files than its CLI. */
export type Loader = ClientId | 'vs-code'

/** A backstop, since a hook keeps a shorter deadline of its own. Codex allows 3 s at most for a session's end. */
export const TIMEOUT_SECONDS: Record<HookKind, number> = {
  start: 10,
  'subagent-start': 5,
  prompt: 5,
  'before-tool': 5,
  'after-tool': 5,
  'tool-failed': 5,
  compact: 5,
  'turn-end': 5,
  'session-end': 3,
}

/** A read is never refused, so no process starts before one. */
const MATCHED_TOOLS: Partial<Record<HookKind, (keyof Tools)[]>> = {
  'before-tool': ['edit', 'shell', 'delegate'],
  'after-tool': ['edit', 'shell', 'read', 'delegate'],
  'tool-failed': ['shell'],
}

export function isClientId(name: unknown): name is ClientId {
  return CLIENT_IDS.some((id) => id === name)
}

/** The client that gives this name in an MCP handshake. */
export function clientAnnouncedAs(name: string | undefined): ClientId | undefined {
  return CLIENT_IDS.find((id) => CLIENTS[id].mcp.announcedAs.some((announced) => announced === name))
}

/** The client that ran a hook installed for `named`. It is another one when that one borrows the hooks. */
export function senderOf(named: ClientId, payload: object): ClientId {
  const borrower = CLIENT_IDS.find((id) => {
    const { borrows } = CLIENTS[id].hooks
    return borrows?.from === CLIENTS[named] && borrows.payloadKey in payload
  })
  return borrower ?? named
}

/** VS Code names each event in its payload, as Copilot CLI does for a borrowed hook. Only the CLI sets this variable. */
export function isFromVsCode(client: ClientId, payload: object, env: Record<string, string | undefined>): boolean {
  return client === 'copilot' && 'hook_event_name' in payload && !env.COPILOT_CLI
}

export function loadingOf(loader: Loader): Loading {
  return (loader === 'vs-code' ? VS_CODE : CLIENTS[loader]).instructions
}

/** How to answer a payload that gives its event this name, and the name to answer under. */
export function dialectOf(
  client: ClientId,
  installedAs: string,
  sentAs: unknown,
): { answers: AnswerDialect; event: string } {
  const { answers, borrows } = CLIENTS[client].hooks
  const borrowed = Object.values(borrows?.from.hooks.events ?? {}).find((event) => event === sentAs)
  return borrowed && borrows?.answers ? { answers: borrows.answers, event: borrowed } : { answers, event: installedAs }
}

export function hooksOf(client: ClientId): InstalledHook[] {
  const { events, tools } = CLIENTS[client].hooks
  return (Object.entries(events) as [HookKind, string | null][]).flatMap(([kind, event]) => {
    if (event === null) return []
    const matcher = MATCHED_TOOLS[kind]?.flatMap((job) => tools[job]).join('|')
    return {
      kind,
      event,
      ...(matcher && { matcher }),
      timeoutSeconds: TIMEOUT_SECONDS[kind],
      command: hookCommand(client, event),
      powerShellCommand: powerShellLine(hookCall(client, event)),
    }
  })
}

/** What a tool does, if this kind of hook is for it. Clients run one another's hooks, so any client's name counts. */
export function jobOfTool(kind: HookKind, name: string): keyof Tools | undefined {
  const known = [...CLIENT_IDS.map((id) => CLIENTS[id].hooks.tools), VS_CODE.tools]
  return MATCHED_TOOLS[kind]?.find((job) => known.some((tools) => tools[job].includes(name)))
}

/** Undefined for an event that `pk` does not handle. */
export function hookKindOf(client: ClientId, event: string): HookKind | undefined {
  return hooksOf(client).find((hook) => hook.event === event)?.kind
}

export function hookCall(client: ClientId, event: string): string {
  return `pk hook ${client} ${event}`
}

export function hookCommand(client: ClientId, event: string): string {
  return CLIENTS[client].hooks.line(hookCall(client, event))
}

/** One item of the list under `hooks.<event>` in the client's settings, or in a plugin's `hooks.json`. */
export function hookEntry(client: ClientId, hook: InstalledHook): object {
  return CLIENTS[client].hooks.entry(hook)
}
