import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { hasDisplay } from './display.js'
import { ensureElectron } from './electron.js'
import { packageRoot } from './paths.js'
import { isRoot, runAttached } from './programs.js'

/** An Electron that cannot reach its display or start its sandbox exits well within this time. */
const STARTUP_WATCH_MS = 1000

function requireDisplay() {
  if (hasDisplay()) return
  throw new Error(
    'The studio needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
      'Run it from a desktop session or over "ssh -X", or use "pk serve" for the same studio in a browser.',
  )
}

/**
 * Opens the studio on these project folders, and leaves it running once it has started.
 *
 * @param {string[]} roots
 */
export async function launchStudio(roots) {
  const { electron, args, env } = studioCommand(roots)
  const studio = spawn(electron, args, { env, detached: true, stdio: 'ignore' })
  const watch = new AbortController()
  const stillRunning = delay(STARTUP_WATCH_MS, [0], { signal: watch.signal })
  try {
    // Exit code 0 means that it passed the folders to a studio that was already open.
    const [code, signal] = await Promise.race([once(studio, 'exit'), stillRunning])
    if (code === 0) return
    const command = [electron, ...args].map((word) => JSON.stringify(word)).join(' ')
    throw new Error(`The studio stopped as it started (${signal ?? `exit code ${code}`}). To see why, run: ${command}`)
  } finally {
    watch.abort()
    studio.unref()
  }
}

/**
 * Opens the studio on these project folders, and returns its exit code when it closes.
 *
 * @param {string[]} roots
 */
export function runStudio(roots) {
  const { electron, args, env } = studioCommand(roots)
  return runAttached(electron, args, { env })
}

/** The desktop app that this `pk` belongs to, if any. The copy made of an AppImage links back to it. */
function packagedApp() {
  if (basename(packageRoot) !== 'app.asar') return undefined
  const appImage = resolve(process.execPath, '../AppImage')
  return existsSync(appImage) ? appImage : process.execPath
}

/** @param {string[]} roots */
function studioCommand(roots) {
  requireDisplay()
  // Chromium refuses to start its sandbox as root.
  const switches = isRoot() ? ['--no-sandbox'] : []
  const app = packagedApp()
  return {
    electron: app ?? ensureElectron(),
    args: [...(app ? [] : [packageRoot]), ...switches, '--', ...roots.map((root) => resolve(root))],
    // Editors built on Electron leave this set in their terminals, and it would start plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  }
}
