import { isOnPath } from './programs.js'
import { installSystemPackages } from './system-packages.js'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Where there is no display, the studio's tests start virtual ones. */
export function ensureDisplay() {
  if (!hasDisplay() && !isOnPath('Xvfb')) installSystemPackages('a virtual display', ['xvfb'])
}
