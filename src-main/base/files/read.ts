import { readFileSync, statSync } from 'node:fs'
import { PkError } from '../errors'
import { describeSize, MAX_JSON_BYTES } from '../limits'
import { decodeText, NOT_UTF8, type DecodedText } from '../text/encoding'
import { isMissing, resolveInside } from './paths'

/** Identifies the exact bytes that a reader saw. Time and size would miss `score: 7` becoming `score: 8`. */
export function revisionOf(bytes: Uint8Array): string {
  // Loading crypto takes longer than a preflight's queries, and most commands hash nothing.
  const { hash } = process.getBuiltinModule('node:crypto')
  return hash('sha256', bytes, 'hex').slice(0, 32)
}

export function tooLarge(file: string, limit: number): PkError {
  return new PkError('limit', `${file} is larger than the limit of ${describeSize(limit)}.`, { file })
}

/** Undefined when there is no such file. `file` is its name in messages. */
export function readBytes(absolute: string, file: string, limit: number = MAX_JSON_BYTES): Buffer | undefined {
  try {
    const stats = statSync(absolute, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (!stats.isFile())
      throw new PkError('invalid-input', `${file} is not a file. Move it away, or name a file.`, { file })
    if (stats.size > limit) throw tooLarge(file, limit)
    return readFileSync(absolute)
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

/** Refuses bytes that could not be written back as they are. */
export function decodeExactly(bytes: Uint8Array, file: string): DecodedText {
  const decoded = decodeText(bytes)
  if (!decoded.exact) throw new PkError('encoding', `${file} ${NOT_UTF8}.`, { file })
  return decoded
}

/** The text of a file inside the project, or undefined when there is none. */
export function readProjectText(root: string, path: string, limit?: number): string | undefined {
  const bytes = readBytes(resolveInside(root, path), path, limit)
  return bytes && decodeExactly(bytes, path).text
}
