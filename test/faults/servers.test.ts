import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { asLines, HANDSHAKE, startNode } from '../faces/mcp/support'
import { PK_BIN, profile, scratchProject } from '../support/projects'
import { isFull, PATIENCE, report, SIZE } from './size'
import { range } from './support'

const PARENT = `require('child_process').spawn(process.execPath, [process.argv[1], 'mcp'], { stdio: 'inherit' })`

test('no MCP server outlives its input or its parent', PATIENCE, async () => {
  const { root } = scratchProject(profile())
  const servers = range(SIZE.servers).map(() => {
    const server = startNode(root, ['-e', PARENT, PK_BIN])
    // Node would close our end as soon as the parent has gone.
    const input = server.child.stdin
    server.child.stdin = null
    input.write(asLines([...HANDSHAKE, { id: 2, method: 'tools/call', params: { name: 'lint' } }]))
    return { ...server, input }
  })
  await expect.poll(() => servers.every(({ messages }) => messages().length === 2), PATIENCE).toBe(true)

  servers.forEach(({ child, input }, n) => (n % 2 ? child.kill('SIGKILL') : input.end()))
  // The output closes only once the server, which shares it, has gone too.
  const gone = Promise.all(servers.map(({ closed }) => closed))
  expect(await Promise.race([gone, ...(isFull ? [sleep(2000, 'still alive')] : [])])).toHaveLength(SIZE.servers)
  for (const { input } of servers) input.destroy()
  report(`Servers: ${SIZE.servers} ended, none alive after 2 s`)
})
