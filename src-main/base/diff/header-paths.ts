const QUOTED = /^"((?:[^"\\]|\\.)*)"/s
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
/** `a/` and `b/`, or the letters of `diff.mnemonicPrefix`. */
const PREFIX = /^[abciow12]\//
const LONGEST_LINE = 10_000

/** Git quotes a name as C does, with each byte of a non-ASCII letter in octal. */
export function unquotePath(written: string): string {
  const quoted = QUOTED.exec(written)?.[1]
  if (quoted === undefined) return written
  return quoted.replace(/((?:\\[0-7]{3})+)|\\(.)/gs, (_, octals: string | undefined, letter: string) => {
    if (!octals) return ESCAPES[letter] ?? letter
    const bytes = octals.slice(1).split('\\')
    return new TextDecoder().decode(Uint8Array.from(bytes, (digits) => parseInt(digits, 8)))
  })
}

/** The name after `---` or `+++`, which a tab and a time may follow. Null where there is no file. */
export function headerPath(written: string): string | null {
  const path = unquotePath(written.split('\t')[0] ?? '')
  return path === '/dev/null' || path === '' ? null : path
}

/** Two names that differ only in their first folder, as `a/x` and `b/x` or `old/x` and `new/x` do, are one file. */
export function withoutPrefixes(before: string | null, after: string | null): [string | null, string | null] {
  const inside = (path: string): string => path.slice(path.indexOf('/') + 1)
  if (before === after) return [before, after]
  const hasPrefixes = [before, after].every((path) => path === null || PREFIX.test(path))
  const isOneFile = before !== null && after !== null && inside(before) === inside(after)
  return hasPrefixes || isOneFile ? [before && inside(before), after && inside(after)] : [before, after]
}

/** The file of a `diff --git` line, whose names may hold spaces. Undefined if they differ: later lines then tell. */
export function pathsOfGitLine(names: string): [string, string] | undefined {
  for (const { index } of names.slice(0, LONGEST_LINE).matchAll(/ /g)) {
    const [before, after] = withoutPrefixes(unquotePath(names.slice(0, index)), unquotePath(names.slice(index + 1)))
    if (before && before === after) return [before, before]
  }
  return undefined
}
