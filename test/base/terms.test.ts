import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { locateWords, wordsOf } from '../../src-main/base/terms/terms'

test('plain ASCII splits into the same words as it does beside other scripts', async () => {
  const piece = fc.oneof(fc.string({ unit: 'binary-ascii' }), fc.constantFrom('C++', 'f#', 'c+', 'a_b', 'é', '缓存'))
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const text = pieces.join('')
      expect(wordsOf(text)).toEqual(Array.from(locateWords(text), ([word]) => word))
    }),
    { seed: 3, numRuns: 300 },
  )
})
