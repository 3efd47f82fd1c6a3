import { diff3Merge } from 'node-diff3'
import type { Span } from '../../../notes/memory/outline'
import { conflictLines, mapSides, type Merged, type Sides } from './sides'

/** A bullet, field or table row, which is kept or dropped whole. */
export interface Item extends Pick<Span, 'start' | 'end'> {
  /** Items with one key are values of one field. Without it, they are members of a list. */
  key?: string
  /** Says only that there is nothing, and gives way to any other item of its field or list. */
  isFiller?: boolean
  /** For a field that holds one value: the highest stays. */
  rank?: string
}

type Known = Map<string, Item>

/** Merges by lines. Where both sides changed only items, both changes are made; anything else is a conflict. */
export function mergeLists(sides: Sides, itemsOf: (text: string) => Item[] = () => []): Merged {
  const known: Known = new Map()
  const { base, ours, theirs } = mapSides(sides, (text) => unitsOf(text, itemsOf(text), known))
  let conflicts = 0
  let doubled = 0
  const units = diff3Merge(ours, base, theirs).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok
    const { o, a, b } = conflict
    if (![...o, ...a, ...b].every((unit) => known.has(unit) || !unit.trim())) {
      conflicts++
      return conflictLines(a, b)
    }
    const joined = withoutOutranked(joinItems({ base: o, ours: a, theirs: b }, known), known)
    const keys = joined.flatMap((unit) => known.get(unit)?.key ?? [])
    doubled += keys.length - new Set(keys).size
    return joined
  })
  return { text: units.join('\n'), conflicts, doubled }
}

/** The lines of the text, with those of each item joined into one. */
function unitsOf(text: string, items: Item[], known: Known): string[] {
  const byStart = new Map(items.map((item) => [item.start, item]))
  const units: string[] = []
  for (let start = 0; start <= text.length;) {
    const item = byStart.get(start)
    const lineEnd = text.indexOf('\n', item?.end ?? start)
    const unit = text.slice(start, lineEnd < 0 ? undefined : lineEnd)
    if (item) known.set(unit, item)
    units.push(unit)
    start += unit.length + 1
  }
  return units
}

function joinItems({ base, ours, theirs }: Sides<string[]>, known: Known): string[] {
  const joined = [...ours]
  for (const unit of theirs.filter((one) => !base.includes(one) && !ours.includes(one))) {
    const sibling = joined.findLastIndex((other) => known.has(other) && known.get(other)?.key === known.get(unit)?.key)
    const last = sibling < 0 ? joined.findLastIndex((other) => known.has(other)) : sibling
    joined.splice(last < 0 ? joined.length : last + 1, 0, unit)
  }
  return joined.filter((unit) => !base.includes(unit) || theirs.includes(unit))
}

function withoutOutranked(units: string[], known: Known): string[] {
  const items = units.map((unit) => known.get(unit))
  const beats = (other: Item, item: Item, isEarlier: boolean): boolean => {
    if (item.isFiller || other.isFiller) return !!item.isFiller && (!other.isFiller || isEarlier)
    if (item.rank === undefined || other.rank === undefined) return false
    return other.rank > item.rank || (other.rank === item.rank && isEarlier)
  }
  return units.filter((_, at) => {
    const item = items[at]
    return !item || !items.some((other, n) => other && n !== at && other.key === item.key && beats(other, item, n < at))
  })
}
