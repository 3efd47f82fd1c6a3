import { expect, test } from 'vitest'
import { PK_BIN, profile, scratchProject, VAULT } from '../support/projects'
import { asLines, HANDSHAKE, startNode } from './support'

test('it prints only JSON-RPC, answers what it was asked, and exits when its input ends', async () => {
  const { root } = scratchProject({ ...profile(), [`${VAULT}/rules/broken.md`]: '---\ntitle: [a\n  b: {\n---\n' })
  const { child, closed, messages } = startNode(root, [PK_BIN, 'mcp'], { PK_DEBUG: '1' })
  const calling = (id: number, name: string) => ({ id, method: 'tools/call', params: { name } })
  child.stdin.write(`${asLines(HANDSHAKE)}not JSON\n${asLines([calling(2, 'lint'), calling(3, 'show')])}`)
  await expect.poll(() => messages().length, { timeout: 20_000 }).toBe(3)
  child.stdin.end(asLines([calling(4, 'lint')]))
  expect(await closed).toEqual([0, null])
  const lint = { content: [{ text: expect.stringContaining('broken.md') }] }
  expect(messages()).toMatchObject([
    { jsonrpc: '2.0', id: 1 },
    { jsonrpc: '2.0', id: 2, result: lint },
    { jsonrpc: '2.0', id: 3, result: { isError: true } },
    { jsonrpc: '2.0', id: 4, result: lint },
  ])
})

test('it exits when its parent is killed, though another process holds its input open', async () => {
  const { root } = scratchProject(profile())
  const parent = `require('child_process').spawn(process.execPath, [process.argv[1], 'mcp'], { stdio: 'inherit' })`
  const { child, closed, messages } = startNode(root, ['-e', parent, PK_BIN])
  // Node would close our end as soon as the parent has gone.
  const input = child.stdin
  child.stdin = null
  input.write(asLines(HANDSHAKE))
  await expect.poll(() => messages().length, { timeout: 20_000 }).toBe(1)
  child.kill('SIGKILL')
  // The output closes only once the server, which shares it, has gone too.
  expect(await closed).toEqual([null, 'SIGKILL'])
  expect(input.destroyed).toBe(false)
  input.destroy()
})
