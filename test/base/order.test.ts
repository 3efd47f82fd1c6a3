import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareIds, compareText } from '../../src-main/base/text/order'

test('ids sort as the English collation does, whether or not they need it', async () => {
  const { compare } = new Intl.Collator('en')
  const id = fc.string({ unit: fc.constantFrom(...'-09achlz-09achlz_.Aé'), maxLength: 4 })
  await fc.assert(
    fc.property(id, id, (a, b) => {
      expect(compareIds(a, b)).toBe(compare(a, b) || compareText(a, b))
    }),
    { seed: 1, numRuns: 2000 },
  )
})
