import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { PK_BIN, runPk, scratchFolder, scratchProject, VAULT } from '../../support/projects'
import { serveProcess } from '../../support/serve-process'
import { shopFiles } from './support'

async function serve(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const server = await serveProcess([PK_BIN, ...args], { cwd, env: { ...process.env, PORT: '0', ...env } })
  onTestFinished(async () => void (await server.stop()))
  return server
}

test.runIf(process.platform !== 'win32')('--json names the address and the projects, and Ctrl+C ends it', async () => {
  const [shop, other] = [scratchProject(shopFiles()), scratchProject(shopFiles())]
  const server = await serve(['serve', '--json', shop.root, '0', '--also', other.root], other.root, { PORT: 'unused' })
  const { url, port, token, roots } = JSON.parse(server.printed.stdout)

  expect([url, roots]).toEqual([`http://127.0.0.1:${port}/?token=${token}`, [shop.root, other.root]])
  expect(await (await fetch(url)).text()).toContain('<title>PK Studio</title>')
  expect(runPk(['serve', String(port)], { cwd: shop.root })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^pk: Port ${port} is in use.*\n$`),
  })
  expect(await server.stop()).toBe(0)
})

test.runIf(process.platform === 'linux')(
  "open-graph.cmd's command serves its project and opens a browser",
  async () => {
    const shop = scratchProject(shopFiles())
    await shop.call('init', { lang: 'en' })
    const bin = scratchFolder()
    const opened = join(bin, 'opened')
    writeFileSync(join(bin, 'xdg-open'), '#!/bin/sh\necho "$1" > "$OPENED"\n', { mode: 0o755 })
    const [, command = ''] = /^call pk (.*)\r$/m.exec(shop.read(`${VAULT}/open-graph.cmd`)) ?? []

    const { url, printed } = await serve(command.split(' '), join(shop.root, VAULT), { PATH: bin, OPENED: opened })

    expect(printed.stdout.trimEnd().split('\n')).toHaveLength(1)
    await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8')).toBe(`${url}\n`)
    expect(await (await fetch(url.replace('/?', '/rules/rule-one.md?'))).text()).toContain('id: rule-one')
  },
)

test('--sample serves a copy of the sample project', async () => {
  const data = scratchFolder()
  const { printed } = await serve(['serve', '--sample', '--json'], data, { PK_USER_DATA_DIR: data })

  expect(JSON.parse(printed.stdout).roots).toEqual([join(data, 'demo')])
})

test.each([
  [['shpo'], '0', /"shpo" is neither a folder nor a port/],
  [['.', '70000'], '0', /"70000" is not a port/],
  [[], 'web', /PORT is "web"/],
  [['./gone'], '0', /Cannot open the folder \.\/gone/],
])('%j with PORT=%s is bad usage', (args, PORT, message) => {
  const run = runPk(['serve', ...args], { cwd: scratchFolder(), env: { PORT } })

  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
})
