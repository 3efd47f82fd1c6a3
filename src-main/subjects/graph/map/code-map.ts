import { compareText } from '../../../base/text/order'
import type { Context } from '../../define'
import { survey, type MapFile, type MapRule } from './survey'

/** A folder, a file, or the `rest` of a folder whose parts are each too small to draw. */
export interface Area {
  kind: 'folder' | 'file' | 'rest'
  path: string
  files: number
  /** Edits of its files in recent commits. */
  changes: number
  weight: number
  /** Places in the map's `rules`. */
  rules: number[]
  /** The share of its weight that no rule speaks of, broad ones aside. */
  bare: number
  /** How many such rules speak of its typical file. */
  depth: number
  /** Largest first. */
  parts: Area[]
}

export interface CodeMap {
  /** The folder that was asked for, or the project if that is gone. */
  top: Area
  rules: MapRule[]
  /** The busiest folders below `top` that no rule speaks of, broad ones aside. */
  gaps: Area[]
  commits: number
}

const LEVELS = 4
/** Shares of the whole picture: below the first an area has no room to be seen, and below the second none to open. */
const [SMALLEST, SMALLEST_OPEN] = [0.004, 0.025]
const MOST_GAPS = 8

const sum = (files: MapFile[], of: (file: MapFile) => number): number => files.reduce((all, one) => all + of(one), 0)
const weightOf = (files: MapFile[]): number => sum(files, ({ weight }) => weight)

/** By the path of the entry of `folder` that holds them. */
function byEntry(folder: string, files: MapFile[]): Map<string, MapFile[]> {
  return Map.groupBy(files, ({ path }) => {
    const end = path.indexOf('/', folder.length + 1)
    return end < 0 ? path : path.slice(0, end)
  })
}

export async function codeMap({ project }: Context, { folder }: { folder: string }): Promise<CodeMap> {
  const { files: all, rules, commits } = await survey(project)
  const inside = all.filter(({ path }) => path.startsWith(`${folder}/`))
  const [topPath, shown] = inside.length > 0 ? [folder, inside] : ['', all]
  const whole = weightOf(shown)
  const ownRules = new Map(shown.map((file) => [file, file.rules.filter((n) => !rules[n]?.broad).length]))
  const isBare = (file: MapFile): boolean => ownRules.get(file) === 0

  function areaOf(kind: Area['kind'], path: string, files: MapFile[]): Area {
    const weight = weightOf(files)
    return {
      kind,
      path,
      files: files.length,
      changes: sum(files, ({ changes }) => changes),
      weight,
      rules: [...new Set(files.flatMap((file) => file.rules))],
      bare: weight && weightOf(files.filter(isBare)) / weight,
      depth: weight && sum(files, (file) => file.weight * (ownRules.get(file) ?? 0)) / weight,
      parts: [],
    }
  }

  function laidOut(path: string, files: MapFile[], level: number): Area {
    if (files[0]?.path === path) return areaOf('file', path, files)
    const entries = [...byEntry(path, files)]
    const [only] = entries
    // A folder that holds only a folder would spend a level on nothing.
    if (level > 0 && entries.length === 1 && only && only[1][0]?.path !== only[0]) return laidOut(...only, level)
    const area = areaOf('folder', path, files)
    // One block with no rule stands out more than its many parts would.
    if (level > 0 && commits > 0 && files.every(isBare)) return area
    // Each level takes a heading's height from the next.
    if (level === LEVELS || area.weight < SMALLEST_OPEN * whole * Math.max(1, level - 1) ** 2) return area
    const isSeen = ([, held]: [string, MapFile[]]): boolean => weightOf(held) >= SMALLEST * whole
    area.parts = entries.filter(isSeen).map(([entry, held]) => laidOut(entry, held, level + 1))
    area.parts.sort((a, b) => b.weight - a.weight || compareText(a.path, b.path))
    const rest = entries.filter((entry) => !isSeen(entry)).flatMap(([, held]) => held)
    if (rest.length > 0 && area.parts.length > 0) area.parts.push(areaOf('rest', path, rest))
    return area
  }

  function gapsIn(path: string, files: MapFile[]): Area[] {
    if (files[0]?.path === path || !files.some((file) => file.changes > 0 && isBare(file))) return []
    if (path !== topPath && files.every(isBare)) return [areaOf('folder', path, files)]
    return [...byEntry(path, files)].flatMap(([entry, held]) => gapsIn(entry, held))
  }

  const gaps = gapsIn(topPath, shown).sort((a, b) => b.changes - a.changes || compareText(a.path, b.path))
  return { top: laidOut(topPath, shown, 0), rules, gaps: gaps.slice(0, MOST_GAPS), commits }
}
