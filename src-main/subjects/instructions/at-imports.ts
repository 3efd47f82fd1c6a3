import { posix } from 'node:path'
import { positionsIn } from '../../base/text/positions'
import { proseOf } from '../../notes/markdown'
import { folderOf } from './files'

/** An `@path` in an instruction file. */
export interface AtImport {
  /** From the project root. */
  path: string
  line: number
  /** Punctuation follows it, which a client may take for a part of the name, and so load nothing. */
  isDoubtful: boolean
}

const AT_PATH = /(?<=(?:^|\s)@)[^\s~/][^\s，。：；、！？）]*/g
const CLOSING_SIGNS = /(?<![.,;:)!?])[.,;:)!?]+$/

export function atImportsIn(file: string, text: string): AtImport[] {
  // Hooks ask this of every file that a client loads, and parsing is most of the cost.
  if (!text.includes('@')) return []
  const prose = proseOf(text)
  const locate = positionsIn(text)
  return [...prose.matchAll(AT_PATH)].map(({ 0: written, index }) => {
    const name = written.replace(CLOSING_SIGNS, '')
    return {
      path: posix.join(folderOf(file), name),
      line: locate({ start: index, end: index }).line,
      isDoubtful: prose.charAt(index + name.length).trim() !== '',
    }
  })
}

/** The paths that a client is sure to load. Nothing else may be withheld from it. */
export function sureImportsIn(file: string, text: string): string[] {
  return atImportsIn(file, text).flatMap(({ path, isDoubtful }) => (isDoubtful ? [] : path))
}

/** In the rule files of other tools, such as Cursor's, an `@path` only mentions a file, and may start at the root. */
export function importsFromOwnFolder(file: string): boolean {
  return /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)[.\w]*|\.claude\/rules\/.+)\.md$/.test(file)
}

export function deadImportMessage(file: string, line: number, path: string): string {
  return `The @path at ${file}:${line} loads nothing: it is read from that file's folder, and ${path} is not there.`
}
