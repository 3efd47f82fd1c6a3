import type { Check } from '../../notes/schema'
import { cluesOf } from './clues'
import { filesOf, isFault } from './compile'
import { prepareForFew } from './few-files'
import type { HeldRule } from './held-rule'
import type { Match } from './report'
import { runSearches, type Search } from './search'

/** A place where a text breaks one check of a rule. */
export interface Breach extends Match {
  rule: HeldRule
  check: Check
  /** Its line, and the part of it that matched, without what a formatter changes. */
  bareLine: string
  bareMatch: string
}

export interface Breaches {
  breaches: Breach[]
  /** False when a check ran out of time. */
  complete: boolean
}

/** The files that any of the rules' checks look at. Loads no parser and reads nothing. */
export function filesConcerned(rules: HeldRule[], paths: string[]): string[] {
  const concerned = rules.flatMap(({ checks, covers }) =>
    checks.flatMap((check) => {
      const files = filesOf(check, paths.filter(covers))
      return isFault(files) ? [] : files
    }),
  )
  return [...new Set(concerned)]
}

/** Searches texts with LF endings, by their paths. An invalid check finds nothing, and is for lint to report. */
export async function breachesIn(
  rules: HeldRule[],
  texts: ReadonlyMap<string, string>,
  limitMs = Infinity,
): Promise<Breaches> {
  const searches: (Search & Pick<Breach, 'rule' | 'check'>)[] = []
  for (const rule of rules) {
    for (const check of rule.checks) {
      // The parser takes longer to load than most hooks do to run.
      const clues = check.pattern ? cluesOf(check.pattern) : []
      const mayMatch = (path: string): boolean => clues.every((clue) => clue.test(texts.get(path) ?? ''))
      const files = [...texts.keys()].filter(rule.covers)
      const search = files.some(mayMatch) ? await prepareForFew(check, files) : undefined
      if (search && !isFault(search)) searches.push({ ...search, rule, check })
    }
  }
  const { complete } = await runSearches(texts, searches, Date.now() + limitMs)
  const lines = new Map([...texts].map(([path, text]) => [path, text.split('\n')]))
  const breaches = searches.flatMap(({ matches, rule, check }) =>
    matches.map((match): Breach => {
      const line = lines.get(match.path)?.[match.line - 1] ?? ''
      const matched = line.slice(match.column - 1, match.endColumn - 1)
      return { ...match, rule, check, bareLine: bare(line), bareMatch: bare(matched) }
    }),
  )
  return { breaches, complete: complete && !searches.some(({ fault }) => fault) }
}

function bare(code: string): string {
  return code.replace(/\s+/g, '').replaceAll('"', "'").replace(/[;,]$/, '')
}
