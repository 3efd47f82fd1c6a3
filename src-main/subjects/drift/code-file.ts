import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { languageOf } from '../../base/code/language'
import { parseCode, type ParsedCode } from '../../base/code/parse'
import { shapeOfFile, shapeOfNodes } from '../../base/code/shape'
import { findSymbol, symbolsIn, type CodeSymbol } from '../../base/code/symbols'
import { resolveInside } from '../../base/files/paths'
import { unlessUnreadable } from '../../base/files/unreadable'
import { tryGit } from '../../base/git/run-git'
import { once } from '../../base/once'
import { decodeText } from '../../base/text/encoding'
import { toLf } from '../../base/text/positions'
import { evidenceLocator } from '../../project/evidence/exists'
import type { CodeExcerpt } from './drift'

const HASH_LENGTH = 12
/** Larger code is generated, and is compared as text. */
const MAX_PARSED_LENGTH = 2 ** 20
const MAX_FILE_BYTES = 2 ** 25

/** A symbol, or a whole file. */
export interface Code {
  hash: string
  /** The symbol's full name. */
  name?: string
  excerpt(): CodeExcerpt
}

/** One version of one file. It is parsed at most once, and only when asked about its code. */
export class CodeFile {
  /** With LF endings. Empty for a binary file. */
  readonly text: string
  private readonly hashOnce: () => string
  private parsing: Promise<ParsedCode | undefined> | undefined
  private symbolList: CodeSymbol[] | undefined
  private words: Set<string> | undefined

  constructor(
    readonly path: string,
    bytes: Buffer,
  ) {
    const { text, exact } = decodeText(bytes)
    const isBinary = text.includes('\0')
    // Latin-1 keeps each byte of another encoding distinct, where replacement characters would hide an edit.
    this.text = isBinary ? '' : toLf(exact ? text : bytes.toString('latin1'))
    const binary = isBinary ? bytes : undefined
    this.hashOnce = once(() => {
      const content = binary ?? Buffer.from(this.text)
      return digest('sha1', `blob ${content.length}\0`, content)
    })
  }

  /** The start of git's id for the text, so that git can find this version again after a rebase or a squash. */
  get hash(): string {
    return this.hashOnce()
  }

  async whole(): Promise<Code> {
    const parsed = await this.parsed()
    const shape = parsed ? shapeOfFile(parsed) : this.text ? shapeOfText(this.path, this.text) : this.hash
    return { hash: digest('sha256', shape), excerpt: () => ({ path: this.path, text: this.text, line: 1 }) }
  }

  /** As a person would cite it. */
  async symbol(written: string): Promise<Code | undefined> {
    return this.codeOf(findSymbol(await this.symbols(), written))
  }

  async symbolNamed(fullName: string): Promise<Code | undefined> {
    return this.codeOf((await this.symbols()).find(({ name }) => name === fullName))
  }

  /** As a whole word, anywhere in the text. */
  mentions(name: string): boolean {
    return this.text.includes(name) && (this.words ??= new Set(this.text.split(/[^\p{L}\p{N}_$]+/u))).has(name)
  }

  async hasSyntaxError(): Promise<boolean> {
    return !!(await this.parsed())?.root.find({ rule: { kind: 'ERROR' } })
  }

  private parsed(): Promise<ParsedCode | undefined> {
    const language = this.text.length <= MAX_PARSED_LENGTH ? languageOf(this.path) : undefined
    return (this.parsing ??= language && this.text ? parseCode(language, this.text) : Promise.resolve(undefined))
  }

  async symbols(): Promise<CodeSymbol[]> {
    const parsed = await this.parsed()
    return (this.symbolList ??= parsed ? symbolsIn(parsed) : [])
  }

  private async codeOf(symbol: CodeSymbol | undefined): Promise<Code | undefined> {
    const parsed = await this.parsed()
    if (!symbol || !parsed) return undefined
    const { startLine: line, endLine } = symbol.range
    const excerpt = (): CodeExcerpt => {
      const lines = this.text.split('\n').slice(line - 1, endLine)
      return { path: this.path, text: `${lines.join('\n')}\n`, line }
    }
    return { hash: digest('sha256', shapeOfNodes(parsed, symbol.nodes)), name: symbol.name, excerpt }
  }
}

/** The project's files at one moment, each read once. */
export class WorkingFiles {
  readonly root: string
  readonly locate: (cited: string) => string | undefined
  private readonly files = new Map<string, CodeFile | undefined>()
  private readonly places = new Map<string, string | undefined>()

  constructor(project: { readonly root: string }) {
    this.root = project.root
    this.locate = evidenceLocator(project)
  }

  /** Undefined for anything but a readable file inside the project. */
  get(cited: string): CodeFile | undefined {
    const path = this.locate(cited)
    if (path === undefined) return undefined
    if (!this.files.has(path)) this.files.set(path, this.read(path))
    return this.files.get(path)
  }

  /** Like `get`, and keeps nothing: for a search through many files. */
  read(cited: string): CodeFile | undefined {
    const path = this.locate(cited)
    const place = path && this.placeOf(path)
    return place ? unlessUnreadable(() => new CodeFile(path, readFileSync(place))) : undefined
  }

  isFile(path: string): boolean {
    return this.placeOf(path) !== undefined
  }

  /** Its real path, if it is a file that is small enough to read. */
  private placeOf(path: string): string | undefined {
    if (!this.places.has(path)) {
      const place = unlessUnreadable(() => resolveInside(this.root, path))
      const stats = place === undefined ? undefined : unlessUnreadable(() => statSync(place))
      this.places.set(path, stats?.isFile() && stats.size <= MAX_FILE_BYTES ? place : undefined)
    }
    return this.places.get(path)
  }
}

/** A file as git has it. `name` is a blob id, or `commit:./path`. */
export async function storedFile(root: string, path: string, name: string | null): Promise<CodeFile | undefined> {
  const bytes = name ? await tryGit(root, ['cat-file', 'blob', name], { encoding: 'latin1' }) : undefined
  return bytes === undefined ? undefined : new CodeFile(path, Buffer.from(bytes, 'latin1'))
}

function digest(algorithm: string, ...parts: (string | Buffer)[]): string {
  const hash = createHash(algorithm)
  for (const part of parts) hash.update(part)
  return hash.digest('hex').slice(0, HASH_LENGTH)
}

/** Without a grammar, only blank lines and trailing spaces are known to mean nothing. */
function shapeOfText(path: string, text: string): string {
  if (/\.json$/i.test(path)) return text.replace(/("(?:[^"\\\n]|\\.)*")|\s+/g, '$1')
  const lines = text.split('\n').map((line) => line.trimEnd())
  return lines.filter(Boolean).join('\n')
}
