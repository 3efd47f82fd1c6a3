import picomatch from 'picomatch/posix'
import { collapsePath, comparable, isUnderPrefix } from './relative-paths'

/** Tests a path that is relative to the project root. */
export type PathTest = (path: string) => boolean

/** Brackets alone make no glob: `app/[id]` is a folder. */
export function isGlob(pattern: string): boolean {
  return /[*?]|\{[^{}]*,/.test(pattern)
}

/**
 * The one meaning of a pattern, in `path_prefixes` and in checks. A folder stands for all that is in it, and `*.ts` for
 * that kind of file at any depth. Letter case is ignored, as it is by the file systems of macOS and Windows.
 */
function patternTest(written: string): PathTest {
  const glob = collapsePath(written)
  if (glob === undefined) return () => false
  if (glob === '') return () => true
  if (!/[*?[{]/.test(glob)) return (path) => isUnderPrefix(path, glob)

  // Parentheses name route groups in several frameworks, and are never a regular expression here.
  const escaped = comparable(glob).replace(/[()|]/g, '\\$&')
  const isBareName = !written.includes('/')
  // Brackets are a folder's name in `app/[...slug]`, and a choice of letters in `*.[jt]s`.
  const patterns = [escaped, escaped.replace(/[[\]]/g, '\\$&')].flatMap((pattern) => {
    const anywhere = isBareName && isGlob(glob) ? `**/${pattern}` : pattern
    return glob.endsWith('*') ? [anywhere] : [anywhere, `${glob.includes('*') ? anywhere : pattern}/**`]
  })
  const matches = picomatch([...new Set(patterns)], { dot: true, nocase: true, noextglob: true, nonegate: true })
  return (path) => matches(comparable(path))
}

const isExclusion = (pattern: string): boolean => pattern.startsWith('!')

/** Takes a path that one of the patterns covers and no `!pattern` does. With no others, exclusions leave all the rest. */
export function pathFilter(patterns: readonly string[]): PathTest {
  const included = patterns.filter((pattern) => !isExclusion(pattern)).map(patternTest)
  const excluded = patterns.filter(isExclusion).map((pattern) => patternTest(pattern.slice(1)))
  return (path) =>
    (included.length === 0 || included.some((test) => test(path))) && !excluded.some((test) => test(path))
}

/** Whether one folder, file or glob covers a path. */
export function coversPath(pattern: string, path: string): boolean {
  return pathFilter([pattern])(path)
}

/** The patterns for which `pathFilter` takes a path, to give as reasons. An empty list has none to give. */
export function patternsCovering(patterns: readonly string[], path: string): string[] {
  const exclusions = patterns.filter(isExclusion)
  if (!pathFilter(exclusions)(path)) return []
  if (exclusions.length === patterns.length) return exclusions
  return patterns.filter((pattern) => !isExclusion(pattern) && coversPath(pattern, path))
}
