import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { bundleWorker, CappedWorker } from './fuzz/capped-worker'
import { findFailures, findGrowth } from './fuzz/search'
import { TARGETS } from './fuzz/targets'

// `npm run fuzz` sets these. Without them the inputs are the same on every run, and nothing is timed.
const seed = Number(process.env.PK_FUZZ_SEED ?? 1)
const seconds = Number(process.env.PK_FUZZ_SECONDS ?? 0)
const only = process.env.PK_FUZZ_TARGET ?? ''

const INPUTS = 100
const targets = Object.keys(TARGETS).filter((name) => name.includes(only))
if (targets.length === 0)
  throw new Error(`No target is named "${only}". There are: ${Object.keys(TARGETS).join(', ')}.`)
const msEach = (seconds * 1000) / targets.length / 2

const folder = mkdtempSync(join(tmpdir(), 'pk-fuzz-'))
let worker: CappedWorker
beforeAll(async () => {
  worker = new CappedWorker(await bundleWorker(folder))
})
afterAll(() => {
  worker.stop()
  rmSync(folder, { recursive: true })
})

function expectNone(findings: string[]) {
  expect(findings.length, `Seed ${seed}\n${findings.join('\n\n')}\n`).toBe(0)
}

describe.each(targets)('%s', { timeout: msEach + 120_000 }, (target) => {
  test('damaged input breaks no invariant', async () => {
    expectNone(await findFailures(worker, target, seed, INPUTS, msEach))
  })

  if (seconds) {
    test('the cost follows the length', async () => {
      expectNone(await findGrowth(worker, target, seed, msEach))
    })
  }
})

/** Each is long enough to pass the cap on time if it were read in quadratic time again. */
test.each([
  ['notes', '---\nchecks:\n  - paths: [', 'a, ', 60_000, ']\n---\n'],
  ['front matter', '---\nk:\n', '  a b: [\n', 35_000, '---\n'],
  ['instruction files', 'You must', '：-', 100_000, 'x'],
  ['instruction files', 'You must', '«', 100_000, 'x'],
  ['named paths', 'a ', '[a](', 50_000, ''],
  ['named paths', 'a ', '<!-- ', 200_000, ''],
])('%s: %j, then a long run of %j', async (target, head, fragment, times, tail) => {
  const { failure } = await worker.run({ target, text: head + fragment.repeat(times) + tail, readOnly: true })
  expect(failure).toBeUndefined()
})

test.each([
  ['a hang', 'for (;;);', 200, /No answer/],
  ['a full heap', 'for (const kept = []; ; ) kept.push(Array(1000).fill(0))', 30_000, /memory/],
])('%s is a finding', async (_name, code, hangMs, failure) => {
  const file = join(folder, 'faulty.mjs')
  writeFileSync(file, code)
  const outcome = await new CappedWorker(file, { hangMs, heapMb: 16 }).run({ target: '', text: '' })
  expect(outcome.failure).toMatch(failure)
})
