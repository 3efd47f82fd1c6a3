import { join } from 'node:path'
import { ensureElectron } from '../launcher/electron.js'
import { packageRoot } from '../launcher/paths.js'
import { isOnPath, say } from '../launcher/programs.js'
import { canInstall, installSystemPackages } from '../launcher/system-packages.js'
import { distributionOf, packageApp } from '../packaging/package-app.js'
import { ensureBuild } from './checkout.js'

/** @type {Record<string, { platform: NodeJS.Platform, system: string }>} */
const TARGETS = {
  'tar.gz': { platform: 'linux', system: 'Linux' },
  deb: { platform: 'linux', system: 'Linux' },
  AppImage: { platform: 'linux', system: 'Linux' },
  dmg: { platform: 'darwin', system: 'macOS' },
  nsis: { platform: 'win32', system: 'Windows' },
}
const NAMES = [...Object.keys(TARGETS), 'dir']

/**
 * @param {string} name
 * @param {{ electron: string, output: string }} places
 * @returns {ReturnType<typeof packageApp>}
 */
function buildTarget(name, places) {
  const needs = TARGETS[name]
  // npm installs the native modules of this system alone.
  if (needs && needs.platform !== process.platform)
    return { state: 'skipped', reason: `it is built on ${needs.system}` }
  if (name === 'tar.gz' && canInstall() && !isOnPath('7zz') && !isOnPath('7za')) {
    installSystemPackages('an archiver', ['7zip'])
  }
  say(`Packaging ${name}`)
  return packageApp(name, places)
}

/**
 * Builds the named targets, or all that can be built here, and reports on each.
 *
 * @param {string[]} named Skipping one of these is a failure.
 */
export async function buildDistributions(named) {
  const unknown = named.find((name) => !NAMES.includes(name))
  if (unknown !== undefined) throw new Error(`Unknown target "${unknown}". The targets are: ${NAMES.join(', ')}.`)
  ensureBuild()
  const places = { electron: ensureElectron(), output: join(packageRoot, 'dist') }
  const outcomes = (named.length ? named : Object.keys(TARGETS)).map((name) => ({ name, ...buildTarget(name, places) }))

  process.stdout.write(`\nIn ${places.output}, with Electron ${distributionOf(places.electron).version}:\n`)
  for (const outcome of outcomes) {
    const reason = outcome.state === 'built' ? '' : `: ${outcome.reason}`
    process.stdout.write(`  ${outcome.name.padEnd(9)} ${outcome.state}${reason}\n`)
  }
  const states = outcomes.map(({ state }) => state)
  const fellShort = states.includes('failed') || (named.length > 0 && states.includes('skipped'))
  return fellShort || !states.includes('built') ? 1 : 0
}
