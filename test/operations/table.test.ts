import { expect, test } from 'vitest'
import { joinOperations } from '../../src-main/operations/join'
import { driftOperations } from '../../src-main/subjects/drift/operations'
import { lintOperations } from '../../src-main/subjects/lint/operations'

test('a name that two subjects use is an error', () => {
  expect(joinOperations(driftOperations, lintOperations)).toMatchObject({ drift: {}, lint: {} })
  expect(() => joinOperations(driftOperations, { drift: lintOperations.lint })).toThrow('named "drift"')
})
