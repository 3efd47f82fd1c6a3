import { fixedPart } from '../../base/fixed-part'
import { pathFilter, patternsCovering } from '../../base/globs'
import { isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { namedPaths } from '../../notes/terms/note-terms'
import { folderOf, scopeOf } from '../instructions/files'
import { offeredPassages } from '../rules/offered'
import type { Passage, Rulebook } from '../rules/rulebook'
import { pointsElsewhere } from './places'

export interface PassageConcern {
  passage: Passage
  /** Each `named:P`, `path:GLOB` or `scope:P`. */
  reasons: string[]
}

/** Naming the file itself, or a trigger, says more than standing in the same folder's instructions. */
const DIRECTNESS = { path: 0.6, named: 0.3, scope: 0 }
/** Of two passages that name a file, the one in its own package's instructions is closer. */
const OWN_SOURCE = 0.1

/** The passages that concern a file or folder: strong ones, then the closest, then as they are written. */
export function passagesAbout(rulebook: Rulebook, path: string): PassageConcern[] {
  const covering = (patterns: string[]): string[] =>
    unique([
      ...patternsCovering(patterns, path),
      ...patterns.filter((pattern) => isUnderPrefix(fixedPart(pattern), path)),
    ]).filter((pattern) => !pattern.startsWith('!'))
  const depthOf = (target: string): number =>
    Math.min(...[fixedPart(target), path].map((one) => one.split('/').filter(Boolean).length))

  return offeredPassages(rulebook)
    .flatMap((passage) => {
      const { scope, curation } = passage
      const isElsewhere = [scope, curation.paths].some((patterns) => pointsElsewhere([path], patterns))
      const signs = [
        ...pathsNamed(passage, path).map((target) => ({ how: 'named' as const, target })),
        ...(isElsewhere ? [] : covering(curation.paths)).map((target) => ({ how: 'path' as const, target })),
        ...(isElsewhere ? [] : covering(scope)).map((target) => ({ how: 'scope' as const, target })),
      ]
      if (signs.length === 0) return []
      const closest = Math.max(...signs.map(({ how, target }) => depthOf(target) + DIRECTNESS[how]))
      const closeness = closest + (signs.some(({ how }) => how === 'scope') ? OWN_SOURCE : 0)
      return { passage, reasons: signs.map(({ how, target }) => `${how}:${target}`), closeness }
    })
    .sort((a, b) => Number(b.passage.curation.strong) - Number(a.passage.curation.strong) || b.closeness - a.closeness)
}

/** What the passage names of the path, a folder above it or a file in it. Authors write from the root or from their file. */
function pathsNamed({ text, path: source, scope }: Passage, path: string): string[] {
  const names = path.split('/')
  if (!names.some((name) => text.includes(name))) return []
  const bases = unique(['', folderOf(source), scopeOf(source)])
  const named = namedPaths(text).flatMap(([, written]) => {
    // Prose shortens a path from the front, but a bare name such as `index.ts` could be any file.
    if (written.includes('/') && path.endsWith(`/${written}`) && pathFilter(scope)(path)) return [path]
    return bases.map((base) => (base ? `${base}/${written}` : written))
  })
  // A folder at the top, such as `src/`, is named by passages about anything.
  return unique(named).filter((one) => isUnderPrefix(one, path) || (one.includes('/') && isUnderPrefix(path, one)))
}
