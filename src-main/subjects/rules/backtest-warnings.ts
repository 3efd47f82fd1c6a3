import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { splitNul, tryGit } from '../../base/git/run-git'
import { pathFilter } from '../../base/globs'
import { unique } from '../../base/text/order'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Backtest, ScopedTriggers } from './backtest'
import { pathFinder } from './backtest-paths'

/** Fewer commits say nothing of how often a trigger will fire. */
const MIN_COMMITS = 5
const MOST = 0.5
const BLAMED = 3
const LOOKS_LIKE_REGEX = /\\[bdsw.(]|\.[*+]|^\^|\(\?|\(\w+\|\w+|\[(?:\^|\w-\w)/

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`
}

function quoted(paths: string[]): string {
  return `${paths.length > 1 ? 'paths' : 'path'} ${paths.map((path) => JSON.stringify(path)).join(', ')}`
}

/** Gives sentences that tell a writer what to revise in a rule's triggers. Code that nobody has written is no fault. */
export async function triggerCritic(root: string): Promise<(rule: ScopedTriggers, tested: Backtest) => string[]> {
  // A rule may be about tracked files in a folder such as `build/`, which are no source files.
  const [own, tracked] = await Promise.all([listSourceFiles({ root }), tryGit(root, ['ls-files', '-z'])])
  const covered = pathFinder(unique([...own, ...splitNul(tracked ?? '')]))

  const deadPaths = (paths: string[], scope: string[]): string[] => {
    const inScope = pathFilter(scope)
    const dead = paths.filter((pattern) => !pattern.startsWith('!') && !covered(pattern).some(inScope))
    const outside = dead.filter((pattern) => covered(pattern).length > 0)
    // What git ignores is in no listing.
    const absent = dead.filter(
      (path) => !outside.includes(path) && !existsSync(join(root, path.replace(/\/\*\*$/, ''))),
    )
    return [
      ...(absent.length > 0
        ? [`${quoted(absent)} ${absent.length > 1 ? 'name' : 'names'} no file, and cannot fire until there is one.`]
        : []),
      ...(outside.length > 0
        ? [`${quoted(outside)} can never fire, being outside the scope (${scope.join(', ')}).`]
        : []),
    ]
  }
  return ({ triggers, scope }, tested) => [
    ...tooOften(tested),
    ...deadPaths(triggers.paths, scope),
    ...tested.triggers.filter(({ kind, commits }) => kind === 'code' && commits.length === 0).flatMap(deadCode),
    ...triggers.commands
      .filter((text) => /^[^'"]*(?:&&|[|;\n])/.test(text))
      .map((text) => `command ${JSON.stringify(text)} holds several commands, and only the first is matched.`),
  ]
}

function tooOften({ tried, commits, triggers }: Backtest): string[] {
  if (tried < MIN_COMMITS || commits.length <= tried * MOST) return []
  const blamed = triggers
    .filter((one, n) => n === 0 || (n < BLAMED && one.commits.length > commits.length / 4))
    .map(({ kind, text, commits: own }) => `${kind} ${JSON.stringify(text)} (${percent(own.length, tried)})`)
  const remedy = triggers[0]?.kind === 'code' ? 'Use rarer strings or narrower paths' : 'Add "code" or narrow the paths'
  return [
    `fires on most commits (${commits.length} of ${tried}), through ${blamed.join(', ')}. ` +
      `${remedy}, unless the rule really concerns them all.`,
  ]
}

function deadCode({ text }: { text: string }): string[] {
  const named = `code ${JSON.stringify(text)}`
  if (/[\r\n]/.test(text)) return [`${named} spans lines, so it may never fire. Give a part of one line.`]
  return LOOKS_LIKE_REGEX.test(text)
    ? [`${named} looks like a regex, so it may never fire: it is matched literally.`]
    : []
}
