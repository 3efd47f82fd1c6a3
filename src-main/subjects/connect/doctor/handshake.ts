import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { version } from '../../../../package.json'
import { causeOf } from '../../../base/errors'
import { MCP_SERVER } from '../../../clients/clients'
import type { Finding } from './check'
import { lastLine, PATH_ONLY, PROBE_TIMEOUT_MS } from './run-pk'

/** Starts the server as a client does and lists its tools. Calling one could open a session. */
export async function shakeHands(root: string): Promise<Finding> {
  const { command, args } = MCP_SERVER
  const env = { ...(process.env as Record<string, string>), ...PATH_ONLY }
  const transport = new StdioClientTransport({ command, args: [...args], cwd: root, env, stderr: 'pipe' })
  const client = new Client({ name: 'pk-doctor', version })
  let complaint = ''
  transport.stderr?.on('data', (chunk) => (complaint += String(chunk)))
  try {
    await client.connect(transport, { timeout: PROBE_TIMEOUT_MS })
    const { tools } = await client.listTools(undefined, { timeout: PROBE_TIMEOUT_MS })
    if (tools.length === 0) return { status: 'error', message: 'The MCP server answers, but offers no tool.' }
    return { status: 'ok', message: `The MCP server answers, with ${tools.length} tools.` }
  } catch (error) {
    return { status: 'error', message: `"pk mcp" failed its handshake: ${lastLine(complaint) || causeOf(error)}` }
  } finally {
    await client.close()
  }
}
