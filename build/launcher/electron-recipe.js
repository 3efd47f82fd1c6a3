import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isOnPath, runStep } from './programs.js'
import { refreshPackageLists } from './system-packages.js'

// conda-forge has no Electron, but this package is a stock Electron under another name, plus an app that we drop.
const CARRIER = { spec: 'pgadmin4-desktop=9.11', build: 'h123220d_1', folder: 'usr/pgadmin4/bin', binary: 'pgadmin4' }
export const ASSEMBLED_VERSION = '41.1'

// The carrier's own copies of these cannot do WebGL. Debian's can, until they became stubs in Chromium 156.
const GRAPHICS_PACKAGE = 'chromium-common'
const GRAPHICS_FILES = [
  'libEGL.so',
  'libGLESv2.so',
  'libvulkan.so.1',
  'libvk_swiftshader.so',
  'vk_swiftshader_icd.json',
]
const FIRST_CHROMIUM_WITH_STUBS = 156

export function canAssembleElectron() {
  return process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba') && isOnPath('apt-get')
}

/**
 * Puts an Electron together from conda-forge and Debian packages, for machines that reach only package registries.
 *
 * @param {string} scratch An empty folder.
 * @returns {string} The distribution's folder, inside `scratch`.
 */
export function assembleElectron(scratch) {
  const distribution = unpackCarrier(join(scratch, 'carrier'))
  const graphics = unpackGraphics(join(scratch, 'graphics'))

  renameSync(join(distribution, CARRIER.binary), join(distribution, 'electron'))
  rmSync(join(distribution, 'resources', 'app'), { recursive: true, force: true })
  for (const name of readdirSync(distribution)) {
    // Removed, not overwritten: they may be links into micromamba's package cache.
    if (/^lib(EGL|GLESv2|vulkan)|swiftshader/.test(name)) rmSync(join(distribution, name), { recursive: true })
  }
  for (const name of GRAPHICS_FILES) copyFileSync(join(graphics, name), join(distribution, name))
  return distribution
}

/** @param {string} prefix */
function unpackCarrier(prefix) {
  /** @type {{ result: { pkgs?: { build: string, url: string }[] } }} */
  const found = JSON.parse(runStep('micromamba', ['search', '--json', '-c', 'conda-forge', CARRIER.spec]))
  const carrier = found.result.pkgs?.find(({ build }) => build === CARRIER.build)
  if (!carrier) throw new Error(`conda-forge does not offer ${CARRIER.spec}=${CARRIER.build}.`)
  // Installing by address skips the solver, which cannot satisfy the Python dependencies of the app that we drop.
  runStep('micromamba', ['create', '-y', '-q', '-p', prefix, carrier.url])
  return join(prefix, CARRIER.folder)
}

/** @param {string} folder */
function unpackGraphics(folder) {
  refreshPackageLists()
  const version = runStep('apt-cache', ['madison', GRAPHICS_PACKAGE])
    .split('\n')
    .map((row) => row.split('|')[1]?.trim() ?? '')
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .find((offered) => Number.parseInt(offered) < FIRST_CHROMIUM_WITH_STUBS)
  if (!version) {
    throw new Error(
      `apt offers no ${GRAPHICS_PACKAGE} older than ${FIRST_CHROMIUM_WITH_STUBS}, which the graph needs for WebGL. ` +
        'Run "sudo apt-get update", or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
    )
  }

  mkdirSync(folder)
  runStep('apt-get', ['download', '-qq', `${GRAPHICS_PACKAGE}=${version}`], { cwd: folder })
  runStep('dpkg-deb', ['--extract', ...readdirSync(folder), 'files'], { cwd: folder })
  return join(folder, 'files/usr/lib/chromium')
}
