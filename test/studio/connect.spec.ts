import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { smallProject } from './small-project'
import { CHECKOUT, expect, test } from './support'

test('an agent is previewed, connected, tested and disconnected', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop')
  const own = '{\n  // Mine\n  "mcpServers": {}\n}\n'
  workspace.write('shop', { '.mcp.json': own, '.codex/config.toml': 'model = \n' })
  const bin = workspace.write('bin', { pk: `#!/bin/sh\nexec '${process.execPath}' '${CHECKOUT}/build/pk.js' "$@"\n` })
  chmodSync(join(bin, 'pk'), 0o755)
  Object.assign(workspace.env, {
    PATH: bin + delimiter + process.env.PATH,
    CLAUDE_CONFIG_DIR: workspace.write('claude'),
  })
  const { page } = await workspace.launch(root)

  await page.getByRole('main').getByRole('button', { name: 'Connect agent' }).click()
  const dialog = page.getByRole('dialog', { name: 'Connect agent' })
  const choice = (name: string) => dialog.getByRole('radio', { name, exact: true })
  const button = (name: string) => dialog.getByRole('button', { name, exact: true })
  await expect(dialog.getByRole('group', { name: '.mcp.json' })).toContainText('"command": "pk"')
  expect(existsSync(join(root, 'CLAUDE.md'))).toBe(false)

  await expect(choice('Claude Code')).toBeFocused()
  await page.keyboard.press('ArrowDown', { delay: 50 })
  await expect(dialog.getByRole('alert')).toContainText('.codex/config.toml was left alone')
  await expect(button('Connect')).toBeDisabled()

  await choice('Claude Code').click()
  await button('Connect').click()
  await expect(choice('Claude Code')).toContainText('Connected')
  await expect(dialog.getByRole('list', { name: 'Test results' })).toContainText(
    /MCP server answers.*These hooks ran.*Awaits you.*trust the folder/,
    { timeout: 30_000 },
  )

  await choice('Disconnect').click()
  await button('Disconnect').click()
  await expect(choice('Claude Code')).toContainText('Not connected')
  expect([readFileSync(join(root, '.mcp.json'), 'utf8'), existsSync(join(root, '.claude'))]).toEqual([own, false])
})
