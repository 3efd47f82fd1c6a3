import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { onTestFinished } from 'vitest'
import { PK_BIN } from '../../support/projects'

/** The tests may themselves run under an agent, whose session must not be joined. */
export function serverEnv(env = {}) {
  return { PATH: process.env.PATH ?? '', PK_CACHE_DIR: process.env.PK_CACHE_DIR ?? '', PK_OWNER_PID: '0', ...env }
}

/** The SDK's client on a real `pk mcp`. */
export async function connect(cwd: string, { args = [], env = {}, options = {}, name = 'test-client' } = {}) {
  const client = new Client({ name, version: '1.0.0' }, options)
  const command = process.execPath
  await client.connect(new StdioClientTransport({ command, args: [PK_BIN, 'mcp', ...args], cwd, env: serverEnv(env) }))
  onTestFinished(() => client.close())
  const call = async (name: string, args = {}, _meta?) => {
    const result = await client.callTool({ name, arguments: args, _meta })
    return { result, text: result.content[0].text, isError: !!result.isError }
  }
  const text = async (name: string, args = {}, meta?) => {
    const answer = await call(name, args, meta)
    if (answer.isError) throw new Error(answer.text)
    return answer.text
  }
  return { client, call, text }
}

export const HANDSHAKE = [
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'raw', version: '1' } },
  },
  { method: 'notifications/initialized' },
]

export const asLines = (messages) =>
  messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('')

/** Starts Node, and gathers its output. */
export function startNode(cwd: string, args: string[], env = {}) {
  const child = spawn(process.execPath, args, { cwd, env: serverEnv(env) })
  onTestFinished(() => void child.kill())
  let output = ''
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk))
  return {
    child,
    closed: once(child, 'close'),
    messages: () =>
      output
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  }
}
