import { statSync } from 'node:fs'
import { unlessUnreadable } from '../../../base/files/unreadable'

/** A program, an interpreter's flags and its script come first. What follows may be a long prompt. */
const MAX_WORDS = 24

const isFileOnDisk = (path: string): boolean =>
  !!unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }))?.isFile()

/** `ps` joins arguments with spaces, so only the disk knows that `/Library/Application Support/claude` is one. */
export function wordsFromPs(pieces: string[], isFile = isFileOnDisk): string[] {
  const [first, ...rest] = pieces.slice(0, MAX_WORDS)
  if (first === undefined) return []
  const joined = (count: number): string => [first, ...rest.slice(0, count)].join(' ')
  const fitting = first.startsWith('/') ? [first, ...rest].findIndex((_, count) => isFile(joined(count))) : 0
  const taken = Math.max(0, fitting)
  return [joined(taken), ...wordsFromPs(rest.slice(taken), isFile)]
}

/** Windows keeps a command line as it was written, with quotes around spaces. Paths come back with forward slashes. */
export function wordsFromWindows(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|[^\s"])+/g) ?? []
  return words.slice(0, MAX_WORDS).map((word) => word.replaceAll('"', '').replace(/\\+/g, '/'))
}
