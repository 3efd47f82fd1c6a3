import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { packageApp } from '../../build/packaging/package-app.js'
import manifest from '../../package.json' with { type: 'json' }
import { personWithoutNode, withApp } from './packaged-app'
import { DEMO, expect, projectButton, runCommand, test, type Workspace } from './support'

const INSTALL = 'Install the pk command'
const RULE = `---
id: rule-no-print
type: rule
title: Refunds go through the ledger logger
priority: strong
checks:
  - pattern: print($$$ARGS)
    language: python
  - pattern: console.log($$$ARGS)
    language: typescript
---

## Summary

Console output skips redaction. 退款必须记录。
`

let output: string
const folder = () => join(output, 'PK Studio')
const binary = () => join(folder(), 'pk-studio')

function shop(workspace: Workspace) {
  return workspace.write('shop', {
    '.project-knowledge/rules/rule-no-print.md': RULE,
    'refund.py': '# print("no")\nprint("yes")\n',
    'refund.ts': 'console.log(1)\n',
  })
}

test.skip(process.platform !== 'linux', 'Installing pk on macOS or Windows would change the machine.')

// Outside the checkout, where no missing module can be found by walking up.
test.beforeAll(() => {
  output = realpathSync(mkdtempSync(join(tmpdir(), 'pk-packaged-')))
  expect(packageApp('dir', { electron: process.env.PK_TEST_ELECTRON!, output })).toEqual({ state: 'built' })
  const unpacked = readdirSync(output).find((name) => name.endsWith('-unpacked'))!
  renameSync(join(output, unpacked), folder())
})
test.afterAll(() => output && rmSync(output, { recursive: true, force: true }))

test('the binary has its fuses set', async () => {
  const wire = await getCurrentFuseWire(binary())
  const wanted = {
    RunAsNode: '1',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  }
  const found = Object.keys(wanted).map((name) => [name, String.fromCharCode(wire[FuseV1Options[name]])])
  expect(Object.fromEntries(found)).toEqual(wanted)
})

test('the app searches a vault, and installs a pk that works without Node', async ({ workspace }) => {
  const { bin, env, pk } = personWithoutNode(workspace)
  const root = shop(workspace)

  await withApp(binary(), [root], env, async (page) => {
    await page.getByRole('searchbox', { name: 'Search notes' }).fill('退款')
    await expect(page.getByRole('listbox', { name: 'Search results' })).toContainText('Refunds go through')

    writeFileSync(join(bin, 'pk'), 'another program')
    await runCommand(page, INSTALL)
    await expect(page.getByText("exists and is not this app's").first()).toBeVisible()
    expect(readFileSync(join(bin, 'pk'), 'utf8')).toBe('another program')
    rmSync(join(bin, 'pk'))
    await runCommand(page, INSTALL)
    await expect(page.getByText('Open a new terminal').first()).toBeVisible()

    const fresh = workspace.write('fresh', { 'package.json': '{}' })
    expect(pk(fresh, ['init'])).toMatchObject({ status: 0 })
    expect(pk(fresh, ['studio'])).toMatchObject({ status: 0 })
    await expect(projectButton(page, 'fresh')).toBeVisible()
  })

  expect(pk(root, ['--version'])).toMatchObject({ stdout: `${manifest.version}\n`, stderr: '' })
  expect(JSON.parse(pk(root, ['search', 'redaction', '--json']).stdout).results).toMatchObject([
    { id: 'rule-no-print' },
  ])
  const check = pk(root, ['check', '--json'])
  expect(check.status).toBe(1)
  expect(JSON.parse(check.stdout).violations).toMatchObject([
    { path: 'refund.py', line: 2 },
    { path: 'refund.ts', line: 1 },
  ])

  expect(pk(root, ['graph'])).toMatchObject({ status: 0 })
  const pages = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'))
  const viewer = readFileSync(join(import.meta.dirname, '../../out/viewer/viewer.js'))
  expect(readFileSync(join(root, pages[0])).length).toBeGreaterThan(viewer.length)

  const task = 'Send refunds through the ledger logger'
  const event = { session_id: 'one', cwd: root, hook_event_name: 'UserPromptSubmit', prompt: task }
  expect(pk(root, ['hook', 'claude', 'UserPromptSubmit'], JSON.stringify(event)).stdout).toContain('skips redaction')

  const client = new Client({ name: 'test-client', version: '1.0.0' })
  await client.connect(new StdioClientTransport({ command: 'pk', args: ['mcp'], cwd: root, env }))
  const answer = await client.callTool({ name: 'search', arguments: { query: 'redaction' } })
  await client.close()
  expect(answer.content[0].text).toContain('rule-no-print')

  const server = spawn('pk', ['serve', '0', '--json'], { cwd: root, env })
  try {
    const { url } = JSON.parse(String(await once(server.stdout, 'data')))
    expect(await (await fetch(url)).text()).toContain('<script')
  } finally {
    server.kill()
    await once(server, 'exit')
  }
})

test('the demo opens whole, and the pk of an AppImage outlives its mount', async ({ workspace }) => {
  const { system, env, pk } = personWithoutNode(workspace)
  const image = join(workspace.folder, 'pk-studio.AppImage')
  writeFileSync(image, '#!/bin/sh\necho "$@" > "$HOME/started"\n', { mode: 0o755 })

  await withApp(binary(), [], { ...env, PATH: system, APPIMAGE: image, APPDIR: folder() }, async (page) => {
    await expect(page.getByRole('treeitem').first()).toBeVisible()
    await runCommand(page, INSTALL)
    await expect(page.getByText('not on your PATH yet').first()).toBeVisible()
  })
  const listing = (root: string) => readdirSync(root, { recursive: true }).sort()
  expect(listing(join(folder(), 'resources/seed/demo'))).toEqual(listing(DEMO))

  const root = shop(workspace)
  renameSync(folder(), `${folder()} gone`)
  try {
    expect(pk(root, ['search', 'redaction']).stdout).toContain('Refunds go through')
    expect(pk(root, ['studio'])).toMatchObject({ status: 0 })
    await expect(() => expect(readFileSync(join(env.HOME, 'started'), 'utf8')).toContain(`-- ${root}`)).toPass()
  } finally {
    renameSync(`${folder()} gone`, folder())
  }
})
