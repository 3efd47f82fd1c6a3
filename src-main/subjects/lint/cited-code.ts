import { nearest } from '../../base/text/nearest'
import { symbolInCitation } from '../../notes/evidence/cited-line'
import type { Context } from '../define'
import { WorkingFiles } from '../drift/code-file'

const NAME = /[\p{L}\p{N}_$]+/gu

export interface MissingSymbol {
  /** The symbol with a name that the file does hold. */
  meant: string | undefined
}

/**
 * Judged by the file's words, so that lint parses no code, and a name that is merely mentioned passes. So does a
 * description in several words, and a heading of a page.
 */
export function missingSymbolIn(files: WorkingFiles, path: string, symbol: string): MissingSymbol | undefined {
  const name = symbol.match(NAME)?.at(-1)
  const file = name && !/\s/.test(symbol) && !/\.(?:mdx?|rst|txt)$/i.test(path) && files.get(path)
  if (!name || !file || file.mentions(name)) return undefined
  const near = nearest(name, file.text.match(NAME) ?? [])
  const at = symbol.lastIndexOf(name)
  return { meant: near && symbol.slice(0, at) + near + symbol.slice(at + name.length) }
}

export function checkCitation(
  { project }: Context,
  { path, symbol = symbolInCitation(path) }: { path: string; symbol?: string },
): { missing: 'file' | 'symbol' | null } {
  const files = new WorkingFiles(project)
  const found = files.locate(path)
  if (found === undefined) return { missing: 'file' }
  return { missing: symbol && missingSymbolIn(files, found, symbol) ? 'symbol' : null }
}
