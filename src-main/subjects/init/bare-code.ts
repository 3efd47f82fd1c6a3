import type { Syntax } from '../../base/files/file-kinds'

type Source = Exclude<Syntax, 'manifest'>

const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/
const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"/
const SINGLE_QUOTED = /'[^'\\\n]*(?:\\[^][^'\\\n]*)*'/
const TRIPLE_QUOTED = /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''/
/** A slash opens a regular expression only where a value may start. */
const JS_PATTERN = /\/(?<=(?:[(,=:[!&|?{;]|=>|\breturn)\s{0,40}\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//
const RUST_TEXT = /\bb?r(#*)"[^]*?"\1|"[^"\\]*(?:\\[^][^"\\]*)*"|'(?:\\[^'\n]+|\\'|[^'\\\n])'/

const NOT_CODE: Record<Source, RegExp[]> = {
  js: [SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, JS_PATTERN, /`/],
  python: [/#.*/, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED],
  go: [SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`/],
  rust: [SLASH_COMMENT, RUST_TEXT],
  java: [SLASH_COMMENT, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED],
}
const JS_IMPORT = /(?:\b(?:from|import)|\b(?:require|import)\()\s*$/
const GENERATED = /@generated|\bdo not edit\b|\bauto-?generated\b/i
const MINIFIED_LINE_LENGTH = 300

/**
 * A file's code without comments, and with every string but an imported module's name emptied to `""`.
 * Empty for generated and minified files.
 */
export function bareCode(path: string, text: string, syntax: Syntax): string {
  if (syntax === 'manifest') return text.replace(/<!--[^]*?-->|(?:^|[ \t])#.*|^[ \t]*\/\/.*/gm, '')
  if (GENERATED.test(text.slice(0, 500)) || text.length / text.split('\n').length > MINIFIED_LINE_LENGTH) return ''
  const code = withoutText(/\.(?:vue|svelte)$/.test(path) ? scriptsOf(text) : text, syntax)
  // Rust keeps its tests at the end of the file that they test.
  return syntax === 'rust'
    ? code.replace(/#\[cfg\((?:all\()?test\b.*\]\s*(?:pub )?mod \w+\s*\{[^]*|#\[(?:\w+::)?test\][^]*/, '')
    : code
}

function scriptsOf(component: string): string {
  return Array.from(component.matchAll(/<script\b[^>]*>([^]*?)<\/script>/g), ([, script]) => script).join('\n')
}

function withoutText(text: string, syntax: Source): string {
  const token = new RegExp(NOT_CODE[syntax].map(({ source }) => source).join('|'), 'g')
  const goImportsEnd = syntax === 'go' ? text.search(/^(?:func|type|var|const)\b|$(?![^])/m) : 0
  let code = ''
  let position = 0
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found] = match
    const before = text.slice(position, match.index)
    if (found === '`') token.lastIndex = templateEnd(text, token.lastIndex)
    position = token.lastIndex
    code += before
    if (/^(?:#|\/[/*])/.test(found)) continue
    const isImport = syntax === 'js' ? JS_IMPORT.test(before.slice(-20)) : match.index < goImportsEnd
    // Go wraps an error with a verb inside the format string.
    code += isImport ? `"${found.slice(1, -1)}"` : syntax === 'go' && found.includes('%w') ? '"%w"' : '""'
  }
  return code + text.slice(position)
}

/** Template literals nest, which a regular expression cannot follow. */
function templateEnd(text: string, start: number): number {
  const open = ['`']
  let at = start
  for (; at < text.length && open.length > 0; at++) {
    const sign = text[at]
    const inText = open.at(-1) === '`'
    if (sign === '\\') at++
    else if (sign === (inText ? '`' : '}')) open.pop()
    else if (inText && text.startsWith('${', at)) open.push(text.charAt(++at))
    else if (!inText && (sign === '`' || sign === '{')) open.push(sign)
  }
  return at
}
