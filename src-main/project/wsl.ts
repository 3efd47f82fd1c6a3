import { realpathSync } from 'node:fs'
import { unlessUnreadable } from '../base/files/unreadable'

const WSL_SHARE = /^[\\/]{2}(?:\?\\UNC\\)?wsl(?:\$|\.localhost)[\\/][^\\/]+(.*)$/i

/** The path that Linux has for a folder that Windows reaches inside WSL. Undefined for any other. */
export function pathInsideWsl(path: string): string | undefined {
  const inside = WSL_SHARE.exec(path)?.[1]
  return inside === undefined ? undefined : inside.replaceAll('\\', '/') || '/'
}

/**
 * Why Windows cannot write to this project, if it lies in WSL. That share has no file locks, and a lock kept elsewhere
 * would not hold back a pk that runs in Linux.
 */
export function wslProblem(root: string): string | undefined {
  // Only the system's own function sees through a mapped drive.
  const inside = pathInsideWsl(unlessUnreadable(() => realpathSync.native(root)) ?? root)
  if (inside === undefined) return undefined
  return (
    `Windows cannot lock files inside WSL, so from here pk can read ${root} but not write to it. ` +
    `Install pk in WSL and run it in ${inside}. "pk serve" there gives the studio in your browser.`
  )
}
