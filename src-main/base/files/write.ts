import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { systemCode } from '../errors'
import { isMissing } from './places'

const WINDOWS_LOCK_CODES = ['EPERM', 'EACCES', 'EBUSY']
const WINDOWS_LOCK_WAIT_MS = 10_000

/** Beside its target, so that the rename stays on one file system, and hidden from the scan by its dot. */
export function temporaryPath(target: string, name: string = Math.random().toString(16).slice(2)): string {
  return join(dirname(target), `.pk-${name.replace(/[^\w-]/g, '_')}.tmp`)
}

/** Removes whatever has this name. A link is removed itself, and never what it leads to. */
export function removeEntry(path: string): void {
  try {
    const found = lstatSync(path, { throwIfNoEntry: false })
    if (found?.isDirectory()) rmSync(path, { recursive: true, force: true })
    else if (found) unlinkSync(path)
  } catch (error) {
    if (!isMissing(error)) throw error
  }
}

/** Writes the bytes to disk under the temporary name, with the mode of the file that they will replace. */
export function stage(temporary: string, target: string, content: Uint8Array | string, mode?: number): void {
  mkdirSync(dirname(temporary), { recursive: true })
  // Always a new file: opening one that is there would follow a link, or wait on a pipe.
  removeEntry(temporary)
  const descriptor = openSync(temporary, 'wx')
  try {
    const wanted = mode ?? statSync(target, { throwIfNoEntry: false })?.mode
    if (wanted !== undefined) fchmodSync(descriptor, wanted & 0o777)
    writeFileSync(descriptor, content)
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** On Windows, a virus scanner that has the target open fails the rename for a moment. */
export function replace(temporary: string, target: string): void {
  for (let waited = 0, pause = 10; ; waited += pause, pause *= 2) {
    try {
      renameSync(temporary, target)
      return
    } catch (error) {
      const locked = process.platform === 'win32' && WINDOWS_LOCK_CODES.includes(systemCode(error) ?? '')
      if (!locked || waited > WINDOWS_LOCK_WAIT_MS) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
}

/** For local and generated files. Users' files are written by change sets. */
export function writeAtomically(
  target: string,
  content: Uint8Array | string,
  mode?: number,
  temporary: string = temporaryPath(target),
): void {
  try {
    stage(temporary, target, content, mode)
    replace(temporary, target)
  } catch (error) {
    removeEntry(temporary)
    throw error
  }
}
