import { execFileSync, execSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { serveProcess } from '../support/serve-process'
import { CHECKOUT, expect, test } from './support'

/** Set by `npm run test:install`, which needs the registry: the Node that the user ran it with. */
const userNode = process.env.PK_TEST_INSTALL_NODE
const node = userNode ?? process.execPath

const npm = (cwd: string, args: string) => {
  const PATH = [dirname(node), process.env.PATH].join(process.platform === 'win32' ? ';' : ':')
  return execSync(`npm ${args}`, { cwd, env: { ...process.env, PATH }, encoding: 'utf8', stdio: 'pipe' })
}

function pack(folder: string) {
  npm(CHECKOUT, `pack --ignore-scripts --pack-destination "${folder}"`)
  return readdirSync(folder).find((name) => name.endsWith('.tgz'))
}

/** Offline, the package gets only its declared dependencies, from the checkout. */
function unpack(folder: string) {
  execFileSync('tar', ['xzf', pack(folder)], { cwd: folder })
  const root = join(folder, 'package')
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  for (const name of Object.keys({ ...dependencies, ...peerDependencies })) {
    mkdirSync(dirname(join(root, 'node_modules', name)), { recursive: true })
    symlinkSync(join(CHECKOUT, 'node_modules', name), join(root, 'node_modules', name), 'junction')
  }
  return root
}

function install(folder: string, what: string) {
  npm(folder, `install --global --prefix "${folder}" ${what}`)
  return join(npm(folder, `root --global --prefix "${folder}"`).trim(), 'pk-studio')
}

const WAYS = userNode
  ? {
      'its tarball': (folder) => install(folder, `./${pack(folder)}`),
      git: (folder) => install(folder, `--install-links "git+${pathToFileURL(CHECKOUT).href}"`),
    }
  : { 'its tarball': unpack }

for (const [way, put] of Object.entries(WAYS)) {
  test(`the package works outside the checkout, from ${way}`, async ({ workspace }) => {
    test.setTimeout(600_000)
    const installed = put(workspace.write('installed'))
    const shipped = readdirSync(installed).filter((name) => name !== 'node_modules')
    expect(shipped.filter((name) => /^(?:src-|test|docs)|config/.test(name))).toEqual([])

    const bin = join(installed, 'build/pk.js')
    const cwd = workspace.write('shop', {
      'AGENTS.md': '- Always keep money in whole cents, because floats lose them.\n',
      'src/price.py': 'def price():\n    return 1\n',
    })
    const env = { ...workspace.env, PK_OWNER_PID: '0' }
    const pk = (...args: string[]) => execFileSync(node, [bin, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' })

    expect(pk('--version').trim()).toBe(JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8')).version)
    pk('init', '--lang', 'en')
    pk('import', '--apply')
    expect(pk('preflight', 'keep money in cents')).toContain('whole cents')
    expect(pk('bundle', 'keep money in cents')).toContain('whole cents')
    pk('graph')

    const client = new Client({ name: 'test-client', version: '1.0.0' })
    await client.connect(new StdioClientTransport({ command: node, args: [bin, 'mcp'], cwd, env }))
    const found = await client.callTool({ name: 'search', arguments: { query: 'cents' } })
    await client.close()
    expect(found.content[0].text).toContain('whole cents')

    const server = await serveProcess([bin, 'serve', '0'], { cwd, env }, node)
    const page = await fetch(server.url, { redirect: 'manual' })
    await server.stop()
    expect(page.status).toBeLessThan(400)

    test.skip(process.platform === 'win32', 'Only elsewhere does the lock of a detached studio name its process.')
    pk('studio')
    const inData = (name: string) => join(env.PK_USER_DATA_DIR, name)
    try {
      const opened = () => (existsSync(inData('projects.json')) ? readFileSync(inData('projects.json'), 'utf8') : '')
      await expect.poll(opened).toContain(cwd)
    } finally {
      process.kill(-Number(readlinkSync(inData('SingletonLock')).split('-').at(-1)), 'SIGKILL')
    }
  })
}
