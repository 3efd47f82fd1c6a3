import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { backtestOn } from '../../src-main/subjects/rules/backtest'
import { firedByFiles } from '../../src-main/subjects/rules/fire'
import { noTriggers } from '../../src-main/subjects/rules/triggers'

const PATHS = ['src/a.ts', 'src/b/A.test.ts', 'Lib/c.js', 'app/[id]/d.ts', 'README.md']
const PATTERNS = ['src', './src/b/', '*.ts', '**/*.{js,md}', '!src/b', 'lib', 'app/[id]', '*.@(js|ts)', '*.[jt]s', '.']
const text = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom('a', 'b', '(', 'ш', '😀'), minLength, maxLength })
const patterns = fc.subarray(PATTERNS, { maxLength: 3 })

test('a back-test fires on the commits on which the triggers would', async () => {
  const history = fc.array(fc.dictionary(fc.constantFrom(...PATHS), text(0, 8)), { maxLength: 6 })
  const rule = fc.record({
    scope: patterns,
    paths: patterns,
    code: fc.array(text(1, 3), { maxLength: 3 }),
    requests: fc.subarray(['why']),
  })
  const property = fc.property(history, fc.array(rule, { maxLength: 5 }), (edits, given) => {
    const commits = edits.map((one, n) => ({
      commit: `c${n}`,
      paths: Object.keys(one),
      lines: new Map(Object.entries(one)),
    }))
    const rules = given.map(({ scope, ...own }) => ({ scope, triggers: { ...noTriggers(), ...own } }))
    const expected = rules.map(({ triggers, scope }) =>
      commits
        .filter(({ lines }) => {
          const files = [...lines].map(([path, changed]) => ({ path, changed }))
          return firedByFiles(triggers, scope, files).length > 0
        })
        .map(({ commit }) => commit),
    )
    expect(backtestOn(commits, rules).map((tested) => tested.commits)).toEqual(expected)
  })
  await fc.assert(property, { seed: 15, numRuns: 500 })
})
