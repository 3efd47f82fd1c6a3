import { expect, test } from 'vitest'
import { PK_BIN, profile, scratchProject, VAULT } from '../../support/projects'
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
