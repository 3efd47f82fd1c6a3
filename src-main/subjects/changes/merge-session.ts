import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { decodeText } from '../../base/text/encoding'
import { writeJson } from '../../base/text/json'

/** The parts of a session file that are merged item by item. */
const parts = z.looseObject({
  notes: z.array(z.looseObject({ at: z.string(), text: z.string() })).default([]),
  files: z.array(z.string()).default([]),
  delivered: z.array(z.string()).default([]),
  hooks: z.record(z.string(), z.unknown()).default({}),
})

type Parts = z.output<typeof parts>
type Item = Parts['notes'][number] | string
/** A session file before a change, as the change left it, and now. */
type Versions<T> = Record<'wanted' | 'left' | 'current', T>

/**
 * Reverts a change to a session that has gone on since: the steps that it took come back, those that it gave go, and
 * later ones stay. Undefined when a file is damaged, or when steps that must go have been recorded elsewhere.
 */
export function mergeSession(bytes: Versions<Buffer | null>): Buffer | null | undefined {
  const [wanted, left, current] = [bytes.wanted, bytes.left, bytes.current].map(partsOf)
  if (!wanted || !left || !current) return undefined
  if (without(without(left.notes, wanted.notes), current.notes).length > 0) return undefined
  const list = <T extends Item>(of: (version: Parts) => T[]): T[] => {
    const kept = without(of(current), without(of(left), of(wanted)))
    return [...without(without(of(wanted), of(left)), kept), ...kept]
  }
  const notes = list((version) => version.notes)
  if (!bytes.current && notes.length === 0) return null
  const merged = {
    ...mergeValues({ wanted, left, current }),
    started: wanted.started ?? current.started,
    // A session that has spoken since is open, whatever it was.
    ...(current.closed === null && bytes.wanted && { closed: null }),
    notes,
    files: list((version) => version.files),
    delivered: list((version) => version.delivered),
    hooks: mergeValues({ wanted: wanted.hooks, left: left.hooks, current: current.hooks }),
  }
  // Where the change made the file, what has been added since still needs its id and times.
  return Buffer.from(writeJson(bytes.wanted ? merged : { ...merged, ...current, ...listsOf(merged) }))
}

function listsOf({ notes, files, delivered }: Parts): Partial<Parts> {
  return { notes, files, delivered }
}

function partsOf(bytes: Buffer | null): Parts | undefined {
  try {
    return parts.parse(bytes ? JSON.parse(decodeText(bytes).text) : {})
  } catch {
    return undefined
  }
}

/** A value that has been set since stays. */
function mergeValues({ wanted, left, current }: Versions<Record<string, unknown>>): Record<string, unknown> {
  const setSince = Object.entries(current).filter(
    ([key, value]) => value !== null && !isDeepStrictEqual(value, left[key]),
  )
  return { ...wanted, ...Object.fromEntries(setSince) }
}

/** Each of `others` takes one item away, since a step can be noted twice. */
function without<T extends Item>(items: T[], others: T[]): T[] {
  const keyOf = (item: Item): string => (typeof item === 'string' ? item : `${item.at} ${item.text}`)
  const unmatched = Map.groupBy(others, keyOf)
  return items.filter((item) => unmatched.get(keyOf(item))?.pop() === undefined)
}
