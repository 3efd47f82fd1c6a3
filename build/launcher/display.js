import { isOnPath } from './programs.js'
import { installSystemPackages } from './system-packages.js'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/**
 * Wraps a command so that it can open windows on a machine with no display.
 *
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withDisplay(command, args) {
  if (hasDisplay()) return [command, args]
  if (!isOnPath('xvfb-run') || !isOnPath('xauth')) installSystemPackages('a virtual display', ['xvfb', 'xauth'])
  return ['xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', command, ...args]]
}
