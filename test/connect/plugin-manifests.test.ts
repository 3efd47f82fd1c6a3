import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { version } from '../../package.json'
import { hookEntry, hooksOf, MCP_SERVER } from '../../src-main/clients/clients'
import { CHECKOUT, PK_BIN, scratchFolder } from '../support/projects'

const PLUGIN = join(CHECKOUT, 'plugins/pk')
const json = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))

describe.each([
  { client: 'claude', marketplace: '.claude-plugin/marketplace.json' },
  { client: 'codex', marketplace: '.agents/plugins/marketplace.json' },
] as const)('for $client', ({ client, marketplace }) => {
  const manifest = json(PLUGIN, `.${client}-plugin/plugin.json`)
  const { hooks } = json(PLUGIN, manifest.hooks ?? 'hooks/hooks.json')
  const missingNotice = hooks.SessionStart.at(-1)

  test('the marketplace leads to a plugin with the version of the package', () => {
    const { name, plugins } = json(CHECKOUT, marketplace)
    expect(name).toBe('local-project-knowledge')
    expect(plugins).toMatchObject([{ name: 'pk' }])
    expect(join(CHECKOUT, plugins[0].source.path ?? plugins[0].source)).toBe(PLUGIN)
    expect(manifest).toMatchObject({ name: 'pk', version })
  })

  test('the hooks and the server are the ones that pk install writes', () => {
    const expected = Object.fromEntries(hooksOf(client).map((hook) => [hook.event, [hookEntry(client, hook)]]))
    expect(hooks).toEqual({ ...expected, SessionStart: [...expected.SessionStart!, missingNotice] })
    const { name, ...server } = MCP_SERVER
    expect(json(PLUGIN, manifest.mcpServers ?? '.mcp.json')).toEqual({ mcpServers: { [name]: server } })
  })

  test('a copy of the plugin says how to get pk, and only when it is missing', () => {
    const copy = scratchFolder()
    cpSync(PLUGIN, copy, { recursive: true })
    const bin = join(copy, 'bin')
    mkdirSync(bin)
    symlinkSync('/bin/cat', join(bin, 'cat'))
    const start = () =>
      spawnSync('/bin/sh', ['-c', missingNotice.hooks[0].command], {
        env: { PATH: bin, CLAUDE_PLUGIN_ROOT: copy },
        encoding: 'utf8',
      })

    const how = expect.stringContaining('npm link')
    expect(JSON.parse(start().stdout)).toEqual({
      systemMessage: how,
      hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: how },
    })
    symlinkSync(PK_BIN, join(bin, 'pk'))
    expect(start()).toMatchObject({ status: 0, stdout: '', stderr: '' })
  })
})

test('the plugin needs nothing outside its folder, which is all that a client copies', () => {
  const entries = readdirSync(PLUGIN, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory())
  const reachingOut = entries.filter(
    (entry) => entry.isSymbolicLink() || readFileSync(join(entry.parentPath, entry.name), 'utf8').includes('../'),
  )
  expect(reachingOut).toEqual([])
})

test.each(['codex:install', 'codex:uninstall'])('%s without Codex says how to get it, and writes nothing', (task) => {
  const home = scratchFolder()
  const { status, stderr } = spawnSync(process.execPath, [join(CHECKOUT, 'build/run.js'), task], {
    env: { PATH: home, HOME: home },
    encoding: 'utf8',
  })
  expect(status).toBe(1)
  expect(stderr).toContain('npm install -g @openai/codex')
  expect(existsSync(join(home, '.codex'))).toBe(false)
})
