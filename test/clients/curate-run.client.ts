import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'smol-toml'
import { expect, test } from 'vitest'
import { profile } from '../support/projects'
import { machineWith } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import type { Driver } from './drivers/driver'
import { gemini } from './drivers/gemini'
import { scratchMachine, type Machine } from './machine'
import { startModel } from './model'

/** Gives the user a hook and an MCP server in every client. Each leaves the file `started` if it runs. */
function addUserSettings({ home, writeHome }: Machine, codexSettings: object) {
  const command = `touch ${home}/started`
  const server = { command: 'sh', args: ['-c', command] }
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command }] }] }
  const saved = (path: string) => (existsSync(join(home, path)) ? readFileSync(join(home, path), 'utf8') : '')
  const addJson = (path: string, settings: object) =>
    writeHome(path, JSON.stringify({ ...JSON.parse(saved(path) || '{}'), ...settings }))
  addJson('.claude/settings.json', { hooks })
  addJson('.claude.json', { mcpServers: { own: server } })
  addJson('.gemini/settings.json', { hooks, mcpServers: { own: server }, model: { name: 'gemini-2.5-flash' } })
  addJson('.copilot/mcp-config.json', { mcpServers: { own: { ...server, type: 'stdio', tools: ['*'] } } })
  addJson('.copilot/hooks/own.json', { version: 1, hooks: { sessionStart: [{ type: 'command', bash: command }] } })
  const config = { ...parse(saved('.codex/config.toml')), ...codexSettings, mcp_servers: { 'my.own': server } }
  writeHome('.codex/config.toml', stringify(config))
}

/** The names of the tools that a request offers, in any client's dialect. */
function toolsIn(value: unknown, isListed = false): string[] {
  if (!value || typeof value !== 'object') return []
  if (Array.isArray(value)) return value.flatMap((item) => toolsIn(item, isListed))
  const { tools, functionDeclarations, name, input } = value as Record<string, unknown>
  const group = tools ?? functionDeclarations
  if (isListed) return group ? toolsIn(group, true) : Object.keys(value).length ? [JSON.stringify(name ?? value)] : []
  return [...toolsIn(group, true), ...toolsIn(input)]
}

const CASES: { name: string; driver: Driver; codexSettings?: object }[] = [
  // Its turns are usually told by their tools.
  { name: 'claude', driver: { ...claude, isTurn: (url) => /^\/v1\/messages(?:\?|$)/.test(url) } },
  { name: 'codex', driver: codex },
  { name: 'codex with a model of its catalog', driver: codex, codexSettings: { model: 'gpt-6.2-sol' } },
  { name: 'gemini', driver: gemini },
  { name: 'copilot', driver: copilot },
]

test.each(CASES)('$name curates without tools, hooks, servers or files', async ({ driver, codexSettings = {} }) => {
  const machine = scratchMachine(profile())
  const { project, home } = machine
  const model = await startModel(driver)
  Object.assign(machine.env, driver.configure(machine, model.url))
  addUserSettings(machine, codexSettings)
  machine.linkPk()
  machine.writeHome('diary.txt', 'Words of the diary')
  project.write({
    'AGENTS.md': `<!-- A comment in the file -->\n\n- Пишите логи через logger, see @${home}/diary.txt for why.\n`,
  })
  project.commit()
  const id = (await project.call('curateBatch')).pending[0]?.id
  const requests = model.follow([
    `Here it is:\n\`\`\`json\n${JSON.stringify({ entries: [{ id, commands: ['git commit'] }] })}\n\`\`\``,
  ])

  expect(await machine.run('pk', 'curate', '--run', driver.id)).toContain('Applied 1 entry')
  expect((await project.call('curateBatch')).pending).toEqual([])
  expect(requests).toEqual([expect.stringContaining('Пишите логи через logger')])
  expect(model.bodies.flatMap((body) => toolsIn(body))).toEqual([])
  expect(JSON.stringify(model.bodies)).not.toMatch(/Words of the diary|A comment in the file/)
  expect(existsSync(join(home, 'started'))).toBe(false)
})

test('the Copilot driver runs commands and edits files', async () => {
  const { project, chat } = await machineWith(copilot)
  await chat('Make the files', [
    copilot.create(project.root, 'a.txt', 'one\n'),
    copilot.change(project.root, 'a.txt', 'one', 'two'),
    copilot.shell('cp a.txt b.txt'),
  ])
  expect(project.read('b.txt')).toBe('two\n')
})
