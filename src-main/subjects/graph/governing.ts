import { fixedPart } from '../../base/fixed-part'
import { pathFilter } from '../../base/globs'
import { isUnderPrefix } from '../../base/relative-paths'
import { targetsIn } from '../../notes/references'
import { isAdvice } from '../../notes/terms/note-terms'
import { sourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { pathFinder } from '../rules/backtest-paths'
import { followedRulebook } from '../rules/followed-rulebook'
import { offeredPassages } from '../rules/offered'
import type { DrawnType } from './drawing'
import { labelOf } from './structure'

export interface GoverningRule {
  id: string
  type: DrawnType
  title: string
  /** The pattern that covers something here, or the file here that it cites. */
  through: string
  cites: boolean
}

export interface Governing {
  /** Those that are aimed most exactly at the path come first. */
  rules: GoverningRule[]
  /** How many more passages name no path, and so hold here as anywhere. */
  everywhere: number
}

/** The rules whose paths and scope cover a file at or under `path`, and those that cite one. */
export async function governing(project: Project, path: string): Promise<Governing> {
  const files = (await sourceFiles(project, 'recent')).filter((file) => isUnderPrefix(file, path))
  const covered = pathFinder(files)
  const aim = (pattern: string): number => {
    const place = fixedPart(pattern)
    if (place === path) return 0
    return isUnderPrefix(place, path) ? 1 : place ? 2 : 3
  }
  const coveringPattern = (patterns: string[], applies: (file: string) => boolean): string | undefined =>
    patterns
      .filter((pattern) => !pattern.startsWith('!'))
      .sort((a, b) => aim(a) - aim(b))
      .find((pattern) => covered(pattern).some(applies))

  const rules: GoverningRule[] = []
  let everywhere = 0
  for (const { id, text, scope, curation } of offeredPassages(await followedRulebook(project))) {
    const [inScope, inPaths] = [pathFilter(scope), pathFilter(curation.paths)]
    const applies = (file: string): boolean => inScope(file) && inPaths(file)
    const named = [curation.paths, scope].find((patterns) => patterns.some((pattern) => !pattern.startsWith('!')))
    const through = named && coveringPattern(named, applies)
    if (through) rules.push({ id, type: 'passage', title: labelOf(text), through, cites: false })
    else if (!named && files.some(applies)) everywhere++
  }
  for (const note of project.vault.nodes().filter(isAdvice)) {
    const [patterns, excepted] = [note.applies_when.path_prefixes, note.does_not_apply_when.path_prefixes]
    const applies = (file: string): boolean =>
      pathFilter(patterns)(file) && !(excepted.length > 0 && pathFilter(excepted)(file))
    const pattern = coveringPattern(patterns, applies)
    const through = pattern ?? targetsIn(note, 'source_evidence').find((cited) => isUnderPrefix(cited, path))
    if (through) rules.push({ id: note.id, type: note.type, title: note.title || note.id, through, cites: !pattern })
  }
  rules.sort((a, b) => Number(a.cites) - Number(b.cites) || aim(a.through) - aim(b.through))
  return { rules, everywhere }
}
