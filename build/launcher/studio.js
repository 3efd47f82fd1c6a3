import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { hasDisplay } from './display.js'
import { findElectron } from './electron.js'
import { packageRoot } from './paths.js'
import { isRoot, runAttached } from './programs.js'

export function requireDisplay() {
  if (hasDisplay()) return
  throw new Error(
    'The studio needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
      'Run it from a desktop session or over "ssh -X". The other pk commands work without one.',
  )
}

/**
 * Opens the studio on these project folders, and leaves it running once it has started.
 *
 * @param {string[]} roots
 */
export async function launchStudio(roots) {
  const { electron, args, env } = await studioCommand(roots)
  const studio = spawn(electron, args, { env, detached: true, stdio: 'ignore' })
  await once(studio, 'spawn')
  studio.unref()
}

/**
 * Opens the studio on these project folders, and returns its exit code when it closes.
 *
 * @param {string[]} roots
 */
export async function runStudio(roots) {
  const { electron, args, env } = await studioCommand(roots)
  return runAttached(electron, args, { env })
}

/** @param {string[]} roots */
async function studioCommand(roots) {
  requireDisplay()
  // Chromium refuses to start its sandbox as root.
  const switches = isRoot() ? ['--no-sandbox'] : []
  return {
    electron: await findElectron(),
    args: [packageRoot, ...switches, '--', ...roots.map((root) => resolve(root))],
    // Editors built on Electron leave this set in their terminals, and it would start plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  }
}
