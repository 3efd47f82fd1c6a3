import { expect, test } from 'vitest'
import { namedPathsIn } from '../../src-main/subjects/instructions/named-paths'

test.each([
  ['[`a`](docs/a.md "Title")', ['docs/a.md']],
  ['![a](<docs/a b.png>) and [b](app/(shop)/page.tsx#L3)', ['docs/a b.png', 'app/(shop)/page.tsx']],
  ['[a]: docs/a%20b.md "Title"', ['docs/a b.md']],
  ['[a](https://example.com/a.md), [b](not closed, `[c](c.md)` <!-- [d](d.md) -->', []],
  ['[Note]: read this first', []],
])('%j links to %j', (text, paths) => {
  const links = namedPathsIn(text).filter(({ claim }) => claim === 'link')
  expect(links.map(({ path }) => path)).toEqual(paths)
})
