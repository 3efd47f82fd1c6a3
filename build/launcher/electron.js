import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { ASSEMBLED_VERSION, assembleElectron, canAssembleElectron } from './electron-recipe.js'
import { runtimeFolder } from './paths.js'
import { runStep, say } from './programs.js'
import { fillCache } from './runtime-cache.js'
import { ensureFonts, ensureLibrariesFor } from './system-packages.js'

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const BINARY_NAMES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const BINARY = BINARY_NAMES[process.platform] ?? 'electron'

/** Returns the path of an Electron that can run here. It uses the network only if this machine has none. */
export function ensureElectron() {
  const binary = overridden() ?? alreadyFetched() ?? fetchElectron()
  ensureLibrariesFor([binary, join(dirname(binary), 'libGLESv2.so')])
  ensureFonts()
  return binary
}

const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))
const officialBinary = () => join(electronPackage(), 'dist', BINARY)
const assembledFolder = () => runtimeFolder(`electron-${ASSEMBLED_VERSION}`)

function overridden() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!folder) return undefined
  const binary = resolve(folder, BINARY)
  if (!existsSync(binary)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${binary} does not exist.`)
  return binary
}

function alreadyFetched() {
  // Electron's installer writes path.txt last, so an interrupted download has none.
  const downloaded = existsSync(join(electronPackage(), 'path.txt')) ? [officialBinary()] : []
  return [...downloaded, join(assembledFolder(), BINARY)].find((binary) => existsSync(binary))
}

function fetchElectron() {
  say('Downloading Electron')
  try {
    // The installer makes one attempt, and gives up on a connection after ten seconds.
    runStep(process.execPath, [join(electronPackage(), 'install.js')])
    return officialBinary()
  } catch (error) {
    if (!canAssembleElectron()) {
      const reason = error instanceof Error ? error.message.split('\n')[1] : undefined
      throw new Error(
        `Electron could not be downloaded${reason ? ` (${reason})` : ''}. Check the connection, or set ` +
          'ELECTRON_MIRROR to a mirror or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
        { cause: error },
      )
    }
  }
  const folder = assembledFolder()
  say(`The download failed. Assembling Electron ${ASSEMBLED_VERSION} from conda-forge and Debian packages in ${folder}`)
  fillCache(folder, assembleElectron)
  return join(folder, BINARY)
}
