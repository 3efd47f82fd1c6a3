import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findOnPath } from './programs.js'
import { installSystemPackages } from './system-packages.js'

const PROGRAMS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge']

/** Where installers put a browser without adding it to PATH. */
function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    )
  }
  const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? [])
  const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']
  return programs.flatMap((program) => folders.map((folder) => join(folder, program)))
}

function findChromium() {
  return [...PROGRAMS.map(findOnPath), ...usualPlaces()].find((path) => path && existsSync(path))
}

/** The browser for the tests of `pk serve`: the user's own Chrome, Chromium or Edge, or else Debian's. */
export function ensureChromium() {
  const own = process.env.PK_TEST_CHROMIUM || findChromium()
  if (own) return own
  installSystemPackages('a browser for the tests of "pk serve"', ['chromium'])
  return findChromium()
}
