import { compileGlob } from './glob-matcher'
import { collapsePath, comparable, isUnderPrefix } from './relative-paths'

/** Tests a path that is relative to the project root. */
export type PathTest = (path: string) => boolean

const MAX_GLOB_LENGTH = 2000
const MAX_CACHED = 2000
const GROUP = /[@?+*!]\(|\|/

/** Brackets alone make no glob: `app/[id]` is a folder. */
export function isGlob(pattern: string): boolean {
  return /[*?]|\{[^{}]*,/.test(pattern)
}

/**
 * The one meaning of a pattern, in `path_prefixes` and in checks. A folder stands for all that is in it, and `*.ts` for
 * that kind of file at any depth. Letter case is ignored, as it is by the file systems of macOS and Windows.
 */
function compilePattern(written: string): PathTest | string {
  if (written.length > MAX_GLOB_LENGTH) return `it is longer than ${MAX_GLOB_LENGTH} characters`
  const glob = collapsePath(written)
  if (glob === undefined) return () => false
  if (glob === '') return () => true
  const hasGroup = GROUP.test(glob)
  if (!/[*?[{]/.test(glob) && !hasGroup) return (path) => isUnderPrefix(path, glob)

  const pattern = comparable(glob)
  const anywhere = !written.includes('/') && (isGlob(glob) || hasGroup) ? `**/${pattern}` : pattern
  const forms = glob.endsWith('*') ? [anywhere] : [anywhere, `${glob.includes('*') ? anywhere : pattern}/**`]
  // Brackets are a folder's name in `app/[...slug]` and `app/(shop)`, and a choice in `*.[jt]s` and `*.@(js|ts)`.
  const readings = [
    { classes: false, groups: false },
    ...(glob.includes('[') ? [{ classes: true, groups: false }] : []),
    ...(hasGroup ? [{ classes: true, groups: true }] : []),
  ]
  const compiled = readings.flatMap((syntax) => forms.map((form) => compileGlob(form, syntax)))
  const tests = compiled.filter((test) => typeof test !== 'string')
  const matches: PathTest = (path) => {
    const text = comparable(path)
    return tests.some((test) => test(text))
  }
  return compiled.find((test) => typeof test === 'string') ?? matches
}

const cache = new Map<string, PathTest | string>()

function cachedPattern(written: string): PathTest | string {
  let compiled = cache.get(written)
  if (compiled) return compiled
  if (cache.size >= MAX_CACHED) cache.clear()
  cache.set(written, (compiled = compilePattern(written)))
  return compiled
}

function patternTest(written: string): PathTest {
  const compiled = cachedPattern(written)
  return typeof compiled === 'string' ? () => false : compiled
}

/** Why a pattern is refused, as the end of a sentence. Such a pattern covers nothing. */
export function globFault(pattern: string): string | undefined {
  const compiled = cachedPattern(pattern.replace(/^!/, ''))
  return typeof compiled === 'string' ? compiled : undefined
}

export const isExclusion = (pattern: string): boolean => pattern.startsWith('!')

export function withoutExclusions(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => !isExclusion(pattern))
}

/** Takes a path that one of the patterns covers and no `!pattern` does. With no others, exclusions leave all the rest. */
export function pathFilter(patterns: readonly string[]): PathTest {
  const included = withoutExclusions(patterns).map(patternTest)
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
