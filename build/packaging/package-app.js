import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { findOnPath, isOnPath } from '../launcher/programs.js'
import { inCheckout, tool } from '../tasks/tools.js'

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const PLATFORM_FLAGS = { darwin: '--mac', win32: '--win' }
const DOWNLOAD_FAILURE =
  /(?:getaddrinfo|connect|read) E[A-Z_]+(?: [\w.:-]+)?|socket hang up|fetch failed|Response code \d+/

/** @param {string} electron Its binary. */
export function distributionOf(electron) {
  const folder = resolve(electron, process.platform === 'darwin' ? '../../../..' : '..')
  return { folder, version: readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '') }
}

/** electron-builder downloads each of these unless it is told where one is. */
function toolsOnThisMachine() {
  if (process.platform !== 'linux') return {}
  const fpm = isOnPath('dpkg-deb') ? join(import.meta.dirname, 'fpm-with-dpkg.js') : undefined
  return {
    ELECTRON_BUILDER_7ZIP_PATH: process.env.ELECTRON_BUILDER_7ZIP_PATH ?? findOnPath('7zz') ?? findOnPath('7za'),
    CUSTOM_FPM_PATH: process.env.CUSTOM_FPM_PATH ?? fpm,
  }
}

/**
 * Packages what is in `out/` for this system and processor.
 *
 * @param {string} target One of electron-builder's. `dir` is the app in a plain folder.
 * @param {{ electron: string, output: string }} places Electron's binary, and the folder to fill.
 * @returns {{ state: 'built' } | { state: 'skipped' | 'failed', reason: string }}
 */
export function packageApp(target, { electron, output }) {
  const { folder, version } = distributionOf(electron)
  const [node, args] = tool(
    'electron-builder',
    ...[PLATFORM_FLAGS[process.platform] ?? '--linux', target, `--${process.arch}`, '--publish=never'],
    '--config=build/packaging/electron-builder.yml',
    `--config.electronDist=${folder}`,
    `--config.electronVersion=${version}`,
    `--config.directories.output=${output}`,
  )
  const options = inCheckout({ ...toolsOnThisMachine(), NO_UPDATE_NOTIFIER: '1' })
  const { status, stdout, stderr, error } = spawnSync(node, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 })
  if (status === 0) return { state: 'built' }

  const log = error?.message ?? `${stdout}${stderr}`.trim()
  const download = DOWNLOAD_FAILURE.exec(log)?.[0]
  if (download) return { state: 'skipped', reason: `electron-builder could not download its tools (${download})` }
  return { state: 'failed', reason: log }
}
