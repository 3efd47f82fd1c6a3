import type { Stats } from 'node:fs'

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
