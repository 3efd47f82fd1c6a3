import { spawnSync } from 'node:child_process'
import { isOnPath, isRoot, runStep, say } from './programs.js'

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxnvctrl0']
const FONTS = ['fontconfig', 'fonts-dejavu-core', 'fonts-noto-cjk']

let listsAreFresh = false

export const canInstall = () => isRoot() && isOnPath('apt-get')

/** A new machine has no package lists, and an old one has lists of files that are gone. Only root can renew them. */
export function refreshPackageLists() {
  if (listsAreFresh || !canInstall()) return
  runStep('apt-get', ['update', '-qq'])
  listsAreFresh = true
}

/**
 * Installs Debian packages as root. For anyone else, throws an error that names them.
 *
 * @param {string} purpose
 * @param {string[]} packages
 */
export function installSystemPackages(purpose, packages) {
  if (!canInstall()) {
    throw new Error(`Missing ${purpose}. On Debian or Ubuntu, run: sudo apt-get install ${packages.join(' ')}`)
  }
  say(`Installing ${purpose}: ${packages.join(' ')}`)
  refreshPackageLists()
  const args = ['install', '-y', '-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120', ...packages]
  runStep('apt-get', args, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}

/**
 * Supplies what a Linux server or container lacks for running Electron.
 *
 * @param {string[]} binaries
 */
export function ensureLibrariesFor(binaries) {
  if (process.platform !== 'linux') return
  const { stdout } = spawnSync('ldd', binaries, { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } })
  if (stdout?.includes('=> not found')) installSystemPackages("Electron's libraries", ELECTRON_LIBRARIES)
}

/** Without these fonts Chinese text is drawn as boxes. The studio still runs, so a failure is only reported. */
export function ensureFonts() {
  if (process.platform !== 'linux' || spawnSync('fc-list', [':lang=zh'], { encoding: 'utf8' }).stdout) return
  try {
    installSystemPackages('fonts for Chinese text', FONTS)
  } catch (error) {
    say(error)
  }
}
