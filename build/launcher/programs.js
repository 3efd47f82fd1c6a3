import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, join } from 'node:path'

/** @type {NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

export const isRoot = () => process.getuid?.() === 0

/**
 * Reports progress on stderr, because stdout may be carrying JSON or MCP.
 *
 * @param {unknown} message Text or an error.
 */
export function say(message) {
  process.stderr.write(`pk: ${message instanceof Error ? message.message : message}\n`)
}

/** @param {string} name */
export function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path))
}

/** @param {string} name */
export const isOnPath = (name) => findOnPath(name) !== undefined

/**
 * Runs a set-up step and returns its stdout. It leaves our stdin and stdout alone, and throws if the step fails.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(command, args, options) {
  const step = spawnSync(command, args, { stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: 2 ** 28, ...options })
  if (step.status === 0) return String(step.stdout ?? '')
  const reason = step.error?.message ?? `${step.stdout ?? ''}${step.stderr ?? ''}`.trim()
  throw new Error(`"${[command, ...args].join(' ')}" failed${reason ? `:\n${reason}` : '.'}`)
}

/**
 * Runs a program in our place: it gets our streams, and the signals that would stop us.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} Its exit code, as a shell would report it.
 */
export function runAttached(command, args, options) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: 'inherit', ...options })
    const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal)
    for (const signal of FORWARDED_SIGNALS) process.on(signal, forward)
    child.once('error', reject)
    child.once('close', (code, signal) => {
      for (const forwarded of FORWARDED_SIGNALS) process.off(forwarded, forward)
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1))
    })
  })
}
