import { readdirSync, statSync } from 'node:fs'
import { PkError } from '../../../core/errors'
import { lineInCitation, lineOfSymbol, symbolInCitation } from '../../../core/evidence/cited-line'
import { decodeText } from '../../../core/text/encoding'
import { toLf } from '../../../core/text/positions'
import { WorkingFiles } from '../../../engine/drift/code-file'
import { unlessNoParser } from '../../../engine/drift/is-drifted'
import { evidenceLocator } from '../../../engine/evidence/exists'
import { listSourceFiles } from '../../../engine/evidence/source-files'
import { resolveInside } from '../../../engine/files/paths'
import { readBytes } from '../../../engine/files/read'
import type { Context } from '../../define'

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
