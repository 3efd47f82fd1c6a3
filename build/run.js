// The npm scripts that must work from a bare clone, on any Node.
import { resolve } from 'node:path'
import { launch } from './launcher/launch.js'
import { requireDisplay, runStudio } from './launcher/studio.js'
import { checkEverything } from './tasks/check.js'
import { ensureBuild, ensureDependencies } from './tasks/checkout.js'
import { testClients } from './tasks/clients.js'
import { installCodexPlugin, uninstallCodexPlugin } from './tasks/codex-plugin.js'
import { studioSuite, unitSuite } from './tasks/suites.js'
import { testEverything } from './tasks/test.js'

/** @type {Record<string, (args: string[]) => Promise<number>>} */
const TASKS = {
  async start(roots) {
    requireDisplay()
    ensureBuild()
    // npm moves to the package's folder, but the user's paths are relative to where they stood.
    return runStudio(roots.map((root) => resolve(process.env.INIT_CWD ?? '.', root)))
  },
  async build() {
    ensureBuild()
    return 0
  },
  async pk(args) {
    ensureBuild()
    const { main } = await import(new URL('../out/main/cli.js', import.meta.url).href)
    process.chdir(process.env.INIT_CWD ?? '.')
    return main(args)
  },
  check: checkEverything,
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
  'test:clients': testClients,
  'codex:install': installCodexPlugin,
  'codex:uninstall': uninstallCodexPlugin,
}

await launch(async ([name = '', ...args]) => {
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined
  if (!task) throw new Error(`Unknown task "${name}". The tasks are: ${Object.keys(TASKS).join(', ')}.`)
  return task(args)
})
