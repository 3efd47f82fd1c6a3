import { statSync, type Stats } from 'node:fs'
import { unlessUnreadable } from '../../base/files/unreadable'

/**
 * A 52-bit hash of a file's path, size, times and inode. Being a number, it costs a scan far less than text would,
 * and the stamps of a whole project can be compared by their sum.
 */
export type Stamp = number

/** The file must be read again whatever its times say. */
export const UNSURE: Stamp = 0
/** Stamps are added up in two halves of this size, so that no sum loses a digit. */
export const HALF = 2 ** 26

const numbers = new Float64Array(4)
const words = new Int32Array(numbers.buffer)

export function stampOf(path: string, stats?: Stats): Stamp {
  numbers[0] = stats?.size ?? 0
  numbers[1] = stats?.mtimeMs ?? 0
  numbers[2] = stats?.ctimeMs ?? 0
  numbers[3] = stats?.ino ?? 0
  let high = 1
  let low = 2
  // The two rounds of zeros at the end spread the last word over every bit.
  for (let n = -path.length; n < words.length + 2; n++) {
    const word = n < 0 ? path.charCodeAt(path.length + n) : n < words.length ? (words[n] ?? 0) : 0
    high = Math.imul(high ^ (high >>> 15) ^ word, 0x9e3779b1)
    low = Math.imul(low ^ (low >>> 13) ^ word, 0x85ebca6b)
  }
  return (high >>> 6) * HALF + (low >>> 6)
}

export type StampSum = [files: number, high: number, low: number]

/** Null if any of them is unsure. */
export function sumOf(files: { stamp: Stamp }[]): StampSum | null {
  let high = 0
  let low = 0
  for (const { stamp } of files) {
    if (stamp === UNSURE) return null
    const upper = Math.floor(stamp / HALF)
    high += upper
    low += stamp - upper * HALF
  }
  return [files.length, high, low]
}

/** Coarse file systems count in steps of two seconds; the rest, in clock ticks. */
const settleMs = (time: number): number => (time % 1000 === 0 ? 2000 : 50)

/** Unsure when the file changed so recently that a second change could keep its size and times. */
export function settledStamp(path: string, stats: Stats, now: number): Stamp {
  return now - stats.ctimeMs > settleMs(stats.ctimeMs) ? stampOf(path, stats) : UNSURE
}

/** Project-relative paths of files or folders, each with the stamp that it had. */
export type Stamps = [path: string, stamp: Stamp][]

/** Follows links, but opens nothing. A path that is missing has a stamp too, so that its arrival is a change. */
export function currentStamp(root: string, path: string): Stamp {
  const stats = unlessUnreadable(() => statSync(`${root}/${path}`, { throwIfNoEntry: false }))
  return stats ? settledStamp(path, stats, Date.now()) : stampOf(path)
}

export function areUnchanged(root: string, stamps: Stamps): boolean {
  return stamps.every(([path, stamp]) => stamp !== UNSURE && stamp === currentStamp(root, path))
}
