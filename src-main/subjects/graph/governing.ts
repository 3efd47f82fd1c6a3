import { fixedPart } from '../../base/fixed-part'
import { isUnderPrefix } from '../../base/relative-paths'
import { sourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { pathFinder } from '../rules/backtest-paths'
import type { DrawnType } from './drawing'
import { placedRules } from './placed-rules'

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

  const rules: GoverningRule[] = []
  let everywhere = 0
  for (const { id, type, title, patterns, applies, cited } of await placedRules(project)) {
    const pattern = patterns.toSorted((a, b) => aim(a) - aim(b)).find((one) => covered(one).some(applies))
    const through = pattern ?? cited.find((file) => isUnderPrefix(file, path))
    if (through) rules.push({ id, type, title, through, cites: !pattern })
    else if (type === 'passage' && patterns.length === 0 && files.some(applies)) everywhere++
  }
  rules.sort((a, b) => Number(a.cites) - Number(b.cites) || aim(a.through) - aim(b.through))
  return { rules, everywhere }
}
