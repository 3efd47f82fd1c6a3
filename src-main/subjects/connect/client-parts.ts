import { valueAt } from '../../base/text/value-at'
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
  const header = Object.entries(CLIENTS[client].hooks.fileHeader).map(([key, value]) => ({
    path: [key],
    value,
    isHeader: true,
  }))
  const hooks = hooksOf(client).map((hook): JsonEntry => ({
    path: ['hooks', hook.event],
    value: hookEntry(client, hook),
    inList: {
      standsIn: (item) => callsPk(item, client, hook.event),
      isOurs: (item) => commandsOf(item).join('\n') === hook.command,
    },
  }))
  return jsonEntries(file, [...header, ...hooks])
}

/** The events for which the file calls `pk`, whoever wrote the line. */
export function configuredEvents(file: string, text: string, client: ClientId): string[] {
  return hooksOf(client)
    .map(({ event }) => event)
    .filter((event) =>
      [readJsonValue(file, text, ['hooks', event])].flat().some((item) => callsPk(item, client, event)),
    )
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
