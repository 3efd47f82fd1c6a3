// The npm scripts that must work from a bare clone, on any Node.
import { resolve } from 'node:path'
import { hasDisplay } from './launcher/display.js'
import { launch } from './launcher/launch.js'
import { runAttached, say } from './launcher/programs.js'
import { runStudio } from './launcher/studio.js'
import { checkEverything } from './tasks/check.js'
import { ensureBuild, ensureDependencies } from './tasks/checkout.js'
import { testClients } from './tasks/clients.js'
import { installCodexPlugin, uninstallCodexPlugin } from './tasks/codex-plugin.js'
import { buildDistributions } from './tasks/dist.js'
import { fuzz } from './tasks/fuzz.js'
import { studioSuite, unitSuite } from './tasks/suites.js'
import { testEverything } from './tasks/test.js'
import { inCheckout } from './tasks/tools.js'

/** @param {string[]} args */
async function pk(args) {
  ensureBuild()
  const { main } = await import(new URL('../out/main/cli.js', import.meta.url).href)
  process.chdir(process.env.INIT_CWD ?? '.')
  return main(args)
}

/** @param {string[]} roots */
function serveInstead([first, ...others]) {
  say('There is no display, so the studio is served to a browser.')
  return pk(['serve', ...(first ? ['-C', first] : ['--sample']), ...others.flatMap((root) => ['--also', root])])
}

/** @type {Record<string, (args: string[]) => Promise<number>>} */
const TASKS = {
  async start(args) {
    // npm moves to the package's folder, but the user's paths are relative to where they stood.
    const roots = args.map((root) => resolve(process.env.INIT_CWD ?? '.', root))
    if (!hasDisplay()) return serveInstead(roots)
    ensureBuild()
    return runStudio(roots)
  },
  async build() {
    ensureBuild()
    return 0
  },
  pk,
  check: checkEverything,
  dist: buildDistributions,
  async test(args) {
    if (args.length === 0) return testEverything()
    throw new Error('"npm test" runs everything. For one file, use "npm run test:unit -- FILE" or test:studio.')
  },
  async 'test:unit'(args) {
    ensureDependencies()
    return unitSuite.run(args)
  },
  async 'test:studio'(args) {
    ensureDependencies()
    return studioSuite.run(args)
  },
  async 'test:faults'() {
    ensureBuild()
    process.env.PK_FAULTS = 'full'
    return (await unitSuite.run(['--no-file-parallelism', 'test/faults'])) || studioSuite.run(['test/faults/'])
  },
  async 'test:install'() {
    ensureBuild()
    // npm names the Node that the user ran, which may be older than this one.
    process.env.PK_TEST_INSTALL_NODE = process.env.npm_node_execpath ?? process.execPath
    return studioSuite.run(['installed.spec'])
  },
  async bench(args) {
    ensureBuild()
    return runAttached(process.execPath, ['test/bench/main.js', ...args], inCheckout())
  },
  fuzz,
  'test:clients': testClients,
  'codex:install': installCodexPlugin,
  'codex:uninstall': uninstallCodexPlugin,
}

await launch(async ([name = '', ...args]) => {
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined
  if (!task) throw new Error(`Unknown task "${name}". The tasks are: ${Object.keys(TASKS).join(', ')}.`)
  return task(args)
})
