import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { version } from '../../package.json'
import { hooksOf } from '../../src-main/clients/clients'
import { CHECKOUT } from '../support/projects'
import { machineWith, SHOP } from './chat'
import { claude } from './drivers/claude'
import { codex, listHooks } from './drivers/codex'
import type { Driver } from './drivers/driver'
import { expectWholeLoop } from './loop'
import { scratchMachine } from './machine'

const PLUGIN = 'pk@local-project-knowledge'
const CACHED = `plugins/cache/local-project-knowledge/pk/${version}`
const SKILLS = readdirSync(join(CHECKOUT, 'plugins/pk/skills'))

/** Installs from a marketplace that holds nothing of PK Studio but the plugin. */
async function withPlugin(driver: Driver) {
  const machine = await machineWith(driver)
  const marketplace = join(machine.home, 'marketplace')
  for (const part of ['.claude-plugin', '.agents/plugins', 'plugins']) {
    cpSync(join(CHECKOUT, part), join(marketplace, part), { recursive: true })
  }
  await machine.run(driver.id, 'plugin', 'marketplace', 'add', marketplace)
  await machine.run(driver.id, 'plugin', driver === claude ? 'install' : 'add', PLUGIN)
  // Claude Code runs a local plugin from its source, so the copy that it made takes the source's place.
  rmSync(join(marketplace, 'plugins/pk'), { recursive: true })
  cpSync(join(machine.home, `.${driver.id}`, CACHED), join(marketplace, 'plugins/pk'), { recursive: true })
  await driver.approve(machine)
  return machine
}

test.each(['.', 'plugins/pk'])('claude plugin validate --strict passes for %s', async (folder) => {
  const output = await scratchMachine().run('claude', 'plugin', 'validate', join(CHECKOUT, folder), '--strict')
  expect(output).toContain('Validation passed')
})

describe.each([claude, codex])('$id, with the plugin', (driver) => {
  test('gets the brief and notes, proposes one, is remembered, and is recovered after a kill', async () => {
    const machine = await withPlugin(driver)
    machine.linkPk()
    await expectWholeLoop(machine, driver, 'plugin')
  })

  test('lists the skills, and without pk is told how to get it', async () => {
    const [request] = await (await withPlugin(driver)).chat('Hello', [])
    for (const skill of SKILLS) expect(request).toContain(`pk:${skill}`)
    expect(request).toMatch(/The pk command is not on the PATH.*npm link/)
  })

  test('works in a subfolder, and gets everything once if pk install ran too', async () => {
    const machine = await withPlugin(driver)
    const times = (request = '') => [SHOP.task, SHOP.promptNote].map((text) => request.split(text).length - 1)
    machine.linkPk()
    const [below] = await machine.chat(SHOP.prompt, [], { cwd: join(machine.project.root, 'src') })
    expect(times(below)).toEqual([1, 1])
    expect(below).not.toContain('not on the PATH')

    await machine.run('pk', 'install', driver.id)
    await driver.approve(machine)
    expect(times((await machine.chat(SHOP.prompt, []))[0])).toEqual([1, 1])
  })
})

test('codex:install and codex:uninstall add and remove the plugin, and are safe to repeat', async () => {
  const machine = await machineWith(codex)
  const twice = async (task: string) => {
    for (let run = 0; run < 2; run++) await machine.run('node', join(CHECKOUT, 'build/run.js'), task)
  }

  await twice('codex:install')
  const hooks = await listHooks(machine)
  expect(hooks.flatMap(({ command }) => /pk hook (\w+)/.exec(command)?.[1] ?? [])).toEqual(
    hooksOf('codex').map(() => 'codex'),
  )
  expect(hooks.filter(({ trustStatus }) => trustStatus !== 'untrusted')).toEqual([])

  await twice('codex:uninstall')
  expect(await listHooks(machine)).toEqual([])
  expect(existsSync(join(machine.home, '.codex', CACHED))).toBe(false)
  expect(await machine.run('codex', 'plugin', 'marketplace', 'list')).not.toContain('local-project-knowledge')
})
