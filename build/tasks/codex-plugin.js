// Codex's own commands do the writing, so its settings keep whatever form it wants.
import { spawnSync } from 'node:child_process'
import { packageRoot } from '../launcher/paths.js'
import { runStep, say } from '../launcher/programs.js'

const MARKETPLACE = 'local-project-knowledge'
const PLUGIN = `pk@${MARKETPLACE}`
// npm installs commands on Windows as scripts, which only a shell can start.
const shell = process.platform === 'win32'

/** @param {string} command */
const isInstalled = (command) => spawnSync(command, ['--version'], { stdio: 'ignore', shell }).status === 0

/** @param {string[]} args */
const codexPlugin = (...args) => runStep('codex', ['plugin', ...args], { cwd: packageRoot, shell })

function requireCodex() {
  if (!isInstalled('codex')) throw new Error('"codex --version" does not run. Get Codex: npm install -g @openai/codex')
}

/** Safe to repeat: it refreshes Codex's copy of the plugin. */
export async function installCodexPlugin() {
  requireCodex()
  codexPlugin('marketplace', 'add', './')
  codexPlugin('add', PLUGIN)
  say(`Installed ${PLUGIN}. Codex skips its hooks until you trust them: start Codex and open /hooks.`)
  if (!isInstalled('pk')) say('The plugin needs pk on the PATH. Run: npm run build && npm link')
  return 0
}

export async function uninstallCodexPlugin() {
  requireCodex()
  codexPlugin('remove', PLUGIN)
  /** @type {{ marketplaces: { name: string, marketplaceSource?: object }[] }} */
  const { marketplaces } = JSON.parse(codexPlugin('marketplace', 'list', '--json'))
  // Codex also lists the marketplace of the folder that it runs in, which has no source and cannot be removed.
  const isAdded = marketplaces.some(({ name, marketplaceSource }) => name === MARKETPLACE && marketplaceSource)
  if (isAdded) codexPlugin('marketplace', 'remove', MARKETPLACE)
  say(`Removed ${PLUGIN}. Your projects' notes are untouched.`)
  return 0
}
