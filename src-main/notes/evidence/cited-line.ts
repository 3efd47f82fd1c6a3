const DECLARES =
  /\b(?:class|const|def|enum|fn|fun|func|function|interface|let|struct|trait|type|val|var)\s+(?:\([^)]*\)\s*)?\*?$/
const COMMENT_OR_IMPORT = /^\s*(?:\/\/|\/?\*|#|import\b|from\b|use\b)/

/** The line that a citation such as `a.ts:12` or `a.ts#L12` names. */
export function lineInCitation(cited: string): number | undefined {
  return Number(/(?::|#L)(\d+)(?:[:-]L?\d+)?$/.exec(cited)?.[1]) || undefined
}

/** The symbol that a citation such as `a.ts#total` names. */
export function symbolInCitation(cited: string): string | undefined {
  return /(?<=\.\w+#)(?!L\d)[^/#]+$/.exec(cited)?.[0]
}

/**
 * Where to show a symbol, judged by text alone: its declaration, or else its first use. `Cart.total` is looked for
 * from `Cart` onward.
 */
export function lineOfSymbol(code: string, symbol: string): number | undefined {
  const lines = code.split('\n')
  let found = -1
  for (const name of symbol.match(/[\p{L}\p{N}_$]+/gu) ?? []) {
    const escaped = name.replaceAll('$', '\\$')
    const word = new RegExp(`(?<![\\p{L}\\p{N}_$])${escaped}(?![\\p{L}\\p{N}_$])`, 'u')
    const ranks = lines.map((line, n) => (n < found ? 0 : rankOf(line, line.search(word))))
    found = [4, 3, 2, 1].map((rank) => ranks.indexOf(rank)).find((n) => n >= 0) ?? -1
  }
  return found < 0 ? undefined : found + 1
}

function rankOf(line: string, column: number): number {
  if (column < 0) return 0
  if (COMMENT_OR_IMPORT.test(line)) return 1
  const before = line.slice(Math.max(0, column - 200), column)
  if (DECLARES.test(before)) return 4
  return line.trimEnd().endsWith('{') && !/[.(=]/.test(before) ? 3 : 2
}
