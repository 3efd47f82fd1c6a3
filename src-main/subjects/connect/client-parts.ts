import { hookCommand, hookEntry, hooksOf, MCP_SERVER, type ClientId } from '../../clients/clients'
import { jsonEntries, readJsonValue, type JsonEntry } from './json-entries'
import type { Part } from './part'
import { readTomlValue, tomlTable, valueAt } from './toml-table'

const { name, ...server } = MCP_SERVER
const JSON_PATH = ['mcpServers', name]
const TOML_PATH = ['mcp_servers', name]

export function serverEntry(file: string): object {
  return file.endsWith('.mcp.json') ? { type: 'stdio', ...server } : server
}

export function mcpPart(file: string): Part {
  if (file.endsWith('.toml')) return tomlTable(file, TOML_PATH, server)
  return jsonEntries(file, [{ path: JSON_PATH, value: serverEntry(file) }])
}

/** The server that the file lists under our name, whoever wrote it. */
export function configuredServer(file: string, text: string): unknown {
  return file.endsWith('.toml') ? readTomlValue(file, text, TOML_PATH) : readJsonValue(file, text, JSON_PATH)
}

export function hooksPart(file: string, client: ClientId): Part {
  const version = { path: ['version'], value: 1, isHeader: true }
  const hooks = hooksOf(client).map((hook): JsonEntry => ({
    path: ['hooks', hook.event],
    value: hookEntry(client, hook),
    inList: {
      standsIn: (item) => callsPk(item, client, hook.event),
      isOurs: (item) => commandsOf(item).join('\n') === hookCommand(client, hook.event),
    },
  }))
  return jsonEntries(file, client === 'cursor' || client === 'copilot' ? [version, ...hooks] : hooks)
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
