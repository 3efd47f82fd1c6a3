import { readdirSync, statSync } from 'node:fs'
import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { decodeText } from '../../base/text/encoding'
import { toLf } from '../../base/text/positions'
import { lineInCitation, lineOfSymbol, symbolInCitation } from '../../notes/evidence/cited-line'
import { evidenceLocator } from '../../project/evidence/exists'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Context } from '../define'
import { WorkingFiles } from '../drift/code-file'
import { unlessNoParser } from '../drift/is-drifted'

export type Source =
  | { kind: 'text'; path: string; text: string; line: number | null; symbolMissing: boolean }
  | { kind: 'folder'; path: string; names: string[] }
  | { kind: 'binary'; path: string }

export async function readSource({ project }: Context, input: { path: string; symbol?: string }): Promise<Source> {
  const cited = input.path
  const symbol = input.symbol ?? symbolInCitation(cited)
  const path = evidenceLocator(project)(cited)
  if (path === undefined) throw new PkError('not-found', `${cited} does not exist in this project.`, { file: cited })
  const absolute = resolveInside(project.root, path)
  if (statSync(absolute).isDirectory()) return { kind: 'folder', path, names: readdirSync(absolute).sort() }
  const text = toLf(decodeText(readBytes(absolute, path) ?? Buffer.of()).text)
  if (text.includes('\0')) return { kind: 'binary', path }
  const file = new WorkingFiles(project).get(path)
  const declared = symbol && file ? await unlessNoParser(file.symbol(symbol), undefined) : undefined
  const symbolLine = declared?.excerpt().line ?? (symbol ? lineOfSymbol(text, symbol) : undefined)
  return {
    kind: 'text',
    path,
    text,
    line: symbolLine ?? lineInCitation(cited) ?? null,
    symbolMissing: !!symbol && !symbolLine,
  }
}

export async function sourceFiles({ project }: Context): Promise<{ paths: string[] }> {
  return { paths: await listSourceFiles(project) }
}

export async function sourceSymbols({ project }: Context, { path }: { path: string }): Promise<{ symbols: string[] }> {
  const symbols = (await new WorkingFiles(project).get(path)?.symbols()) ?? []
  const depth = (name: string): number => name.split('.').length
  return { symbols: symbols.map(({ name }) => name).sort((a, b) => depth(a) - depth(b)) }
}
