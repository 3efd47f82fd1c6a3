import { expect, test } from 'vitest'
import type { Drawing } from '../../src-main/subjects/graph/drawing'
import { withLaterPins, type Placement } from '../../src-renderer/features/graph/layout/placement'
import { Circles } from '../../src-renderer/features/graph/regions/circles'
import { Tree } from '../../src-renderer/features/graph/regions/tree'

/** One folder that holds these rules. A name such as `old>new` is a renamed one. */
function circlesOf(names: string[], placement: Placement) {
  const rules = names.map((name) => name.split('>'))
  const drawing: Drawing = {
    nodes: [['src'], ...rules].map((ids) => ({
      id: ids.at(-1)!,
      formerIds: ids.slice(0, -1),
      type: 'rule',
      title: '',
      path: '',
    })),
    parents: [-1, ...names.map(() => 0)],
    edges: [],
    layerSizes: { decision: 0, session: 0, file: 0 },
  }
  return new Circles(new Tree(drawing), placement, () => undefined)
}

test('a newcomer takes a free spot in its group, and a pin outlives a rename and a full group', () => {
  const placement: Placement = new Map()
  const first = circlesOf(['a', 'b', 'c'], placement)
  first.pin(1, { x: 0.1, y: 0.2 })
  const before = [1, 2, 3].map((place) => first.of(place))

  const second = circlesOf(['a>z', 'b', 'c', 'd'], placement)
  expect([1, 2, 3].map((place) => second.of(place))).toEqual(before)
  const newcomer = second.of(4)
  for (const { x, y, r } of before) expect(Math.hypot(x - newcomer.x, y - newcomer.y)).toBeGreaterThan(r)

  const crowded = circlesOf(['a>z', 'b', ...Array.from('cdefghijk')], placement)
  expect(crowded.of(1)).toEqual(before[0])
  expect(crowded.of(2)).not.toEqual(before[1])
})

test("saving keeps another tab's later pins, and does not bring back one that it took out", () => {
  const at = (x: number, pinned?: boolean, decidedAt?: number) => ({ x, y: 0, pinned, decidedAt })
  const ours = new Map(Object.entries({ mine: at(1, true, 5), theirs: at(1), freed: at(1, true, 2), moved: at(1) }))
  const saved = new Map(
    Object.entries({ mine: at(2, true, 3), theirs: at(2, true, 4), freed: at(2, false, 4), moved: at(2, false, 1) }),
  )
  expect([...withLaterPins(ours, saved).values()]).toEqual([at(1, true, 5), at(2, true, 4), at(2, false, 4), at(1)])
})
