import type * as AstGrep from '@ast-grep/napi'
import { causeOf, PkError } from '../errors'
import { nativeLibraryPath } from '../resources'
import { familyOf, type CodeLanguage } from './language'

export type SyntaxNode = AstGrep.SgNode

export interface ParsedCode {
  language: CodeLanguage
  text: string
  /** For Vue, the tree of its scripts, at the lines that they have in the file. */
  root: SyntaxNode
  /** For Vue, the tree of the whole file as HTML. */
  markup?: SyntaxNode
}

const BUILT_IN: Partial<Record<CodeLanguage, string>> = {
  typescript: 'TypeScript',
  tsx: 'Tsx',
  javascript: 'JavaScript',
}

let packs: Promise<void> | undefined

/** The native parser loads on the first call. Code with syntax errors gives a tree with `ERROR` nodes. */
export async function parseCode(language: CodeLanguage, text: string): Promise<ParsedCode> {
  const { parse } = await loadParser(language)
  if (language !== 'vue') return { language, text, root: parse(BUILT_IN[language] ?? language, text).root() }
  const markup = parse('Html', text).root()
  const scripts = markup.findAll({ rule: { kind: 'script_element' } })
  // A render function may hold JSX without saying so. Only plain TypeScript cannot.
  const isPlain = scripts.some((script) => /\blang=["']?ts\b/.test(script.child(0)?.text() ?? ''))
  return { language, text, markup, root: parse(isPlain ? 'TypeScript' : 'Tsx', inPlace(scripts)).root() }
}

/** The same on a thread of Node's pool, so that several files are parsed at once. */
export async function parseCodeInPool(language: CodeLanguage, text: string): Promise<ParsedCode> {
  if (language === 'vue') return parseCode(language, text)
  const { parseAsync } = await loadParser(language)
  return { language, text, root: (await parseAsync(BUILT_IN[language] ?? language, text)).root() }
}

/** The grammars are untyped here, so a kind is any text. */
export function kindOf(node: SyntaxNode): string {
  return String(node.kind())
}

async function loadParser(language: CodeLanguage): Promise<typeof AstGrep> {
  try {
    const astGrep = await import('@ast-grep/napi')
    if (familyOf(language) !== 'script') await (packs ??= registerPacks(astGrep))
    return astGrep
  } catch (error) {
    throw new PkError('refused', `The parser for ${language} cannot be loaded on this machine: ${causeOf(error)}`)
  }
}

/** All at once, because only the first registration counts. */
async function registerPacks({ registerDynamicLanguage }: typeof AstGrep): Promise<void> {
  const shipped = {
    python: (await import('@ast-grep/lang-python')).default,
    go: (await import('@ast-grep/lang-go')).default,
    rust: (await import('@ast-grep/lang-rust')).default,
    java: (await import('@ast-grep/lang-java')).default,
  }
  const loadable = Object.entries(shipped).map(
    ([name, pack]) => [name, { ...pack, libraryPath: nativeLibraryPath(pack.libraryPath) }] as const,
  )
  registerDynamicLanguage(Object.fromEntries(loadable))
}

function inPlace(scripts: SyntaxNode[]): string {
  let code = ''
  let line = 0
  for (const body of scripts.flatMap((script) => script.children().filter((child) => child.is('raw_text')))) {
    const { start, end } = body.range()
    code += '\n'.repeat(start.line - line) + ' '.repeat(start.column) + body.text()
    line = end.line
  }
  return code
}
