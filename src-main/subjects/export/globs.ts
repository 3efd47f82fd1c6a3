import { withoutExclusions, globFault, isGlob } from '../../base/globs'
import { collapsePath } from '../../base/relative-paths'
import { unique } from '../../base/text/order'

const MAX_GLOBS = 100
/** An innermost `{a,b}`, `@(a|b)` or `(a|b)`. */
const CHOICE = /\{([^{}]*,[^{}]*)\}|@\(([^()]*)\)|(?<![?+*!])\(([^()]*\|[^()]*)\)/
/** Signs that some client takes for syntax, of its globs or of the list that holds them. */
const UNSAFE = /[^\p{L}\p{M}\p{N}_./*?@+$~=-]/gu

/**
 * pk's patterns as globs that every client reads alike: only `*`, `**` and `?`. They may cover more, since exclusions
 * are dropped and a doubtful sign becomes `?`, so the rule also says in words where it applies. None means everywhere.
 */
export function portableGlobs(patterns: readonly string[]): string[] {
  const globs = withoutExclusions(patterns).map(translate)
  const all = unique(globs.flatMap((one) => one ?? '**'))
  return all.length > MAX_GLOBS || all.some((glob) => /^(?:\*\*\/)*\*\*$|^\*\*\/\*$/.test(glob)) ? [] : all
}

/** Undefined when only "everywhere" is sure to cover it. */
function translate(written: string): string[] | undefined {
  const pattern = collapsePath(written)
  if (pattern === undefined || globFault(written)) return []
  const choices = pattern === '' ? undefined : expand(pattern)
  const isAnywhere = !written.includes('/') && (isGlob(pattern) || /[@?+*!]\(|\|/.test(pattern))
  if (choices?.some((choice) => /\||[?+*!]\([^)]*[(/]|\{[^}]*\.\./.test(choice))) return undefined
  return choices?.flatMap((choice) => {
    const glob = (isAnywhere ? '**/' : '') + choice.split('/').map(plainSegment).join('/')
    // A name may be a file's or a folder's, and the answer must not depend on what this checkout has.
    return /\*$|\*[^/]*\.[^/]*$/.test(choice) ? glob : [glob, `${glob}/**`]
  })
}

function expand(pattern: string): string[] | undefined {
  // A repeated, optional or negated group matches no more than `*` does.
  const waiting = [pattern.replace(/[?+*!]\([^()/]*\)/g, '*')]
  const done: string[] = []
  for (const glob of waiting) {
    if (waiting.length > MAX_GLOBS) return undefined
    const found = CHOICE.exec(glob)
    const parts = found?.[1]?.split(',') ?? (found?.[2] ?? found?.[3])?.split('|')
    if (!found || !parts) done.push(glob)
    else waiting.push(...parts.map((part) => glob.replace(CHOICE, () => part)))
  }
  return done
}

/** Brackets around a whole name are a route folder's. Elsewhere they may be a choice of letters. */
function plainSegment(segment: string): string {
  if (segment === '**') return segment
  const plain = /^\[[^*]*\]$/.test(segment) && !/\].*\[/.test(segment) ? segment : segment.replace(/\[+[^\]]*\]+/g, '*')
  return plain.replace(UNSAFE, (sign) => (sign.length > 1 ? '*' : '?')).replace(/\*+/g, '*')
}
