import { causeOf } from '../../base/errors'

const IGNORE_CASE = '(?i)'

/** JavaScript syntax, with `^` and `$` at each line, and a leading `(?i)` as in grep tools. Else, why it is none. */
export function compileRegex(written: string): RegExp | string {
  const ignoresCase = written.startsWith(IGNORE_CASE)
  const source = ignoresCase ? written.slice(IGNORE_CASE.length) : written
  const compile = (flags: string): RegExp | string => {
    try {
      return new RegExp(source, flags + (ignoresCase ? 'i' : ''))
    } catch (error) {
      return `The regex cannot be read: ${causeOf(error).split(': ').at(-1)?.toLowerCase() ?? ''}.`
    }
  }
  if (!source) return 'The regex is empty.'
  const unicode = compile('gmu')
  // Unicode mode refuses harmless escapes such as `\-`. Without it, `\p{…}` and `\A` would silently be letters.
  const needsUnicode = /\\[pPuAZzhQKR]|\[\[:/.test(source.replaceAll('\\\\', ''))
  return typeof unicode === 'string' && !needsUnicode ? compile('gm') : unicode
}
