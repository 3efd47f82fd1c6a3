import { valueAt } from '../../base/text/value-at'
import type { InstalledHook } from '../../clients/client'
import { CLIENTS, hookCall, hookEntry, hooksOf, MCP_SERVER, type ClientId } from '../../clients/clients'
import { posixLine } from '../../clients/hook-lines'
import { jsonEntries, readJsonValue, type JsonEntry } from './json-entries'
import type { Part } from './part'
import { readTomlValue, tomlTable } from './toml-table'

const { name, ...server } = MCP_SERVER

export function serverEntry(client: ClientId): object {
  return { ...CLIENTS[client].mcp.entryFields, ...server }
}

export function mcpPart(file: string, client: ClientId): Part {
  const path = [CLIENTS[client].mcp.serversKey, name]
  const value = { ...serverEntry(client) }
  return file.endsWith('.toml') ? tomlTable(file, path, value) : jsonEntries(file, [{ path, value }])
}

/** The server that the file lists under our name, whoever wrote it. */
export function configuredServer(file: string, text: string, client: ClientId): unknown {
  const read = file.endsWith('.toml') ? readTomlValue : readJsonValue
  return read(file, text, [CLIENTS[client].mcp.serversKey, name])
}

export function hooksPart(file: string, client: ClientId): Part {
  const { fileHeader, firstInstalled } = CLIENTS[client].hooks
  const header = Object.entries(fileHeader).map(([key, value]) => ({
    path: [key],
    value,
    isHeader: true,
  }))
  const hooks = hooksOf(client).map((hook): JsonEntry => ({
    path: ['hooks', hook.event],
    value: hookEntry(client, hook),
    inList: {
      standsIn: (item) => callsPk(item, client, hook.event),
      isOurs: (item) => isOurs(item, client, hook),
      upgraded: (item) => upgraded(item, client, hook),
    },
  }))
  // The copy of a file from before its installation is filed under this name, so new events must not change it.
  const named = [...header.map(({ path }) => path.join('.')), ...firstInstalled.events.map((event) => `hooks.${event}`)]
  return { ...jsonEntries(file, [...header, ...hooks]), name: named.join() }
}

/** The events for which the file calls `pk`, whoever wrote the line. */
export function configuredEvents(file: string, text: string, client: ClientId): string[] {
  return hooksOf(client).flatMap((hook) => (itemsFor(file, text, client, hook).length > 0 ? hook.event : []))
}

/** The events whose entry would match more tools after another install. */
export function narrowEvents(file: string, text: string, client: ClientId): string[] {
  return hooksOf(client).flatMap((hook) =>
    itemsFor(file, text, client, hook).some((item) => hasFirstMatcher(item, client, hook)) ? hook.event : [],
  )
}

/** The lines with which the file calls `pk` for one event, as each kind of system reads them. */
export interface ConfiguredLine {
  hook: InstalledHook
  posix: string
  windows: string
}

export function configuredLines(file: string, text: string, client: ClientId): ConfiguredLine[] {
  return hooksOf(client).flatMap((hook) =>
    itemsFor(file, text, client, hook)
      .flatMap(handlersOf)
      .filter((handler) => callsPk(handler, client, hook.event))
      .map((handler) => {
        const [posix = ''] = commandsOf(handler)
        const windows = valueAt(handler, ['commandWindows']) ?? valueAt(handler, ['powershell'])
        return { hook, posix, windows: typeof windows === 'string' ? windows : posix }
      }),
  )
}

function itemsFor(file: string, text: string, client: ClientId, { event }: InstalledHook): unknown[] {
  return [readJsonValue(file, text, ['hooks', event])].flat().filter((item) => callsPk(item, client, event))
}

function isOurs(item: unknown, client: ClientId, hook: InstalledHook): boolean {
  return isOurLine(commandsOf(item).join('\n'), client, hook)
}

/** This version or an earlier one wrote it, and nobody has changed it. */
export function isOurLine(line: string, client: ClientId, hook: InstalledHook): boolean {
  return [hook.command, hook.powerShellCommand, posixLine(hookCall(client, hook.event))].includes(line)
}

/** Not for a group that holds another command too, which a wider matcher would run more often. */
function hasFirstMatcher(item: unknown, client: ClientId, { kind }: InstalledHook): boolean {
  const isFirst = valueAt(item, ['matcher']) === CLIENTS[client].hooks.firstInstalled.matcher
  return kind === 'after-tool' && isFirst && commandsOf(item).length === 1
}

/** The item with today's matcher and lines. What the user tuned stays. */
function upgraded(item: unknown, client: ClientId, hook: InstalledHook): unknown {
  const current = hookEntry(client, hook)
  const commandWindows = valueAt(current, ['hooks', '0', 'commandWindows'])
  const withLines = (handler: unknown): unknown =>
    isOurs(handler, client, hook) && valueAt(handler, ['command']) !== undefined
      ? { ...(commandWindows !== undefined && { commandWindows }), ...(handler as object), command: hook.command }
      : handler
  const handlers = valueAt(item, ['hooks'])
  const renewed: unknown = Array.isArray(handlers)
    ? { ...(item as object), hooks: handlers.map(withLines) }
    : withLines(item)
  return {
    ...(renewed as object),
    ...(hasFirstMatcher(item, client, hook) && { matcher: valueAt(current, ['matcher']) }),
  }
}

function callsPk(item: unknown, client: ClientId, event: string): boolean {
  return commandsOf(item).some((command) => command.includes(` hook ${client} ${event}`))
}

function handlersOf(item: unknown): unknown[] {
  return [valueAt(item, ['hooks']) ?? item].flat()
}

function commandsOf(item: unknown): string[] {
  return handlersOf(item).map((handler) => {
    const command = valueAt(handler, ['command']) ?? valueAt(handler, ['bash'])
    return typeof command === 'string' ? command : ''
  })
}
