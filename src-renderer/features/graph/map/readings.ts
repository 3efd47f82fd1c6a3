import { foldersAbove } from '../../../../src-main/base/relative-paths'
import type { Area, CodeMap } from '../../../../src-main/subjects/graph/map/code-map'
import type { MapFinding } from '../../../../src-main/subjects/graph/map/findings'
import { t } from './messages'

export const MEASURES = ['coverage', 'drift', 'violations'] as const
export type Measure = (typeof MEASURES)[number]

/** An area in its place, and what the chosen measure says of it. The picture and the list show the same ones. */
export interface Reading {
  key: string
  area: Area
  name: string
  level: number
  tone: 'none' | 'bare' | Measure
  /** From 0 to 1. */
  strength: number
  figure: string
  parts: Reading[]
}

/** Past this share, an area counts as one with no rule. */
const MOSTLY = 0.5

export function keyOf({ kind, path }: Area): string {
  return `${kind}:${path}`
}

function findingsByPlace(findings: MapFinding[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { path, count } of findings) {
    for (const place of ['', ...foldersAbove(path), path]) counts.set(place, (counts.get(place) ?? 0) + count)
  }
  return counts
}

export function withParts<T extends { parts: T[] }>(whole: T): T[] {
  return [whole, ...whole.parts.flatMap(withParts)]
}

export function readingOf({ top, rules }: CodeMap, measure: Measure, findings: MapFinding[]): Reading {
  const counts = findingsByPlace(findings)
  const values = new Map<Area, number>()
  for (const area of withParts(top)) {
    if (measure === 'coverage') values.set(area, area.depth)
    else if (area.kind !== 'rest') values.set(area, counts.get(area.path) ?? 0)
    const rest = area.parts.find(({ kind }) => kind === 'rest')
    const named = area.parts.reduce((sum, part) => sum + (part === rest ? 0 : (counts.get(part.path) ?? 0)), 0)
    if (rest && measure !== 'coverage') values.set(rest, (counts.get(area.path) ?? 0) - named)
  }
  const most = Math.max(1, ...[...values].map(([area, value]) => (area.parts.length > 0 ? 0 : value)))

  function read(area: Area, above: string, level: number): Reading {
    const value = values.get(area) ?? 0
    const own = area.rules.filter((n) => !rules[n]?.broad).length
    const isBare = measure === 'coverage' && area.bare > MOSTLY
    return {
      key: keyOf(area),
      area,
      name: area.kind === 'rest' ? t('rest', { n: area.files }) : area.path.slice(above ? above.length + 1 : 0),
      level,
      tone: isBare ? (area.changes > 0 ? 'bare' : 'none') : value > 0 ? measure : 'none',
      strength: Math.min(1, Math.sqrt(value / most)),
      figure:
        measure !== 'coverage'
          ? t(`count-${measure}`, { n: value })
          : own === 0
            ? t('noRule')
            : t(isBare ? 'rulesForPart' : 'rules', { n: own }),
      parts: area.parts.map((part) => read(part, area.path, level + 1)),
    }
  }
  return read(top, top.path, 0)
}
