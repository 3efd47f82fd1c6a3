import { valueAt } from '../../base/text/value-at'
import type { InstalledHook } from '../../clients/client'
import { CLIENTS, hookEntry, hooksOf, MCP_SERVER, type ClientId } from '../../clients/clients'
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
      isOurs: (item) => isOurs(item, hook),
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

function itemsFor(file: string, text: string, client: ClientId, { event }: InstalledHook): unknown[] {
  return [readJsonValue(file, text, ['hooks', event])].flat().filter((item) => callsPk(item, client, event))
}

function isOurs(item: unknown, hook: InstalledHook): boolean {
  return commandsOf(item).join('\n') === hook.command
}

/** Not for a group that holds another command too, which a wider matcher would run more often. */
function hasFirstMatcher(item: unknown, client: ClientId, { kind }: InstalledHook): boolean {
  const isFirst = valueAt(item, ['matcher']) === CLIENTS[client].hooks.firstInstalled.matcher
  return kind === 'after-tool' && isFirst && commandsOf(item).length === 1
}

/** The item with today's matcher, and with the line for Windows if it lacks one. What the user tuned stays. */
function upgraded(item: unknown, client: ClientId, hook: InstalledHook): unknown {
  const current = hookEntry(client, hook)
  const commandWindows = valueAt(current, ['hooks', '0', 'commandWindows'])
  const handlers = valueAt(item, ['hooks'])
  const getsWindowsLine = commandWindows !== undefined && Array.isArray(handlers) && isOurs(item, hook)
  return {
    ...(item as object),
    ...(hasFirstMatcher(item, client, hook) && { matcher: valueAt(current, ['matcher']) }),
    ...(getsWindowsLine && { hooks: handlers.map((handler: object) => ({ commandWindows, ...handler })) }),
  }
}

function callsPk(item: unknown, client: ClientId, event: string): boolean {
  return commandsOf(item).some((command) => command.includes(` hook ${client} ${event}`))
}

function commandsOf(item: unknown): string[] {
  const handlers = [valueAt(item, ['hooks']) ?? item].flat()
  return handlers.map((handler) => {
    const command = valueAt(handler, ['command']) ?? valueAt(handler, ['bash'])
    return typeof command === 'string' ? command : ''
  })
}
