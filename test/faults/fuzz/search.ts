import * as fc from 'fast-check'
import type { CappedWorker } from './capped-worker'
import { FRAGMENTS } from './corpus'
import { TARGETS } from './targets'

const anyOf = <T>(items: T[]) => fc.noBias(fc.constantFrom(...items))
const place = fc.noBias(fc.nat(9999))
const fragments = (minLength: number, maxLength: number) =>
  fc.array(anyOf(FRAGMENTS), { minLength, maxLength }).map((parts) => parts.join(''))

function damaged(samples: string[]) {
  const edit = fc.tuple(place, anyOf([0, 0, 0, 1, 2, 8, 40]), fragments(0, 3))
  return fc.tuple(anyOf(samples), fc.array(edit, { maxLength: 8 })).map(([sample, edits]) =>
    edits.reduce((text, [where, cut, insert]) => {
      const at = where % (text.length + 1)
      return text.slice(0, at) + insert + text.slice(at + cut)
    }, sample),
  )
}

/** Tries damaged samples, and reports the first that breaks an invariant, with as little damage as still does. */
export async function findFailures(worker: CappedWorker, target: string, seed: number, inputs: number, ms: number) {
  let finding: string | undefined
  let isOverCap = false
  const holds = async (text: string) => {
    // Shrinking a hang would wait for the cap at every step.
    if (isOverCap) return true
    const { failure, overCap = false } = await worker.run({ target, text })
    isOverCap = overCap
    if (failure) finding = `Input ${JSON.stringify(text)}\n${failure}`
    return !failure
  }
  const deadline = performance.now() + ms
  const property = fc.property(damaged(TARGETS[target].samples), holds)
  let round = 0
  do {
    await fc.assert(property, { seed: seed + round++, numRuns: inputs }).catch((error: unknown) => {
      if (!finding) throw error
    })
  } while (!finding && performance.now() < deadline)
  return finding ? [finding] : []
}

/** Four times the text costs 4 times as much if reading is linear, and 16 times if it is quadratic. */
const GROWTH = { suspect: 6, certain: 10, noticeableMs: 150, firstLength: 4000, lastLength: 1_024_000 }

/** Repeats a fragment inside a sample, ever more often while the cost grows faster than the text. */
export async function findGrowth(worker: CappedWorker, target: string, seed: number, ms: number) {
  const findings: string[] = []
  const cases = fc.tuple(anyOf(TARGETS[target].samples), place, fragments(1, 2))
  const deadline = performance.now() + ms
  for (let round = 0; performance.now() < deadline; round++) {
    const [[sample, where, fragment]] = await fc.sample(cases, { seed: seed + round, numRuns: 1 })
    const [head, tail] = [sample.slice(0, where % sample.length), sample.slice(where % sample.length)]
    const timeAt = (length: number) =>
      worker.run({ target, text: head + fragment.repeat(length / fragment.length) + tail, readOnly: true })
    const growthAt = async (length: number) => {
      const [small, large] = [await timeAt(length), await timeAt(4 * length)]
      const ratio = large.cpuMs / Math.max(small.cpuMs, 0.5)
      const isSteep = ratio > GROWTH.certain && large.cpuMs > GROWTH.noticeableMs
      const steep = isSteep ? `${small.cpuMs.toFixed()} ms became ${large.cpuMs.toFixed()} ms` : undefined
      return { ratio, failure: small.failure ?? large.failure ?? steep }
    }
    for (let length = GROWTH.firstLength; length < GROWTH.lastLength; length *= 4) {
      const { ratio, failure } = await growthAt(length)
      // Measured twice, since one pause to collect garbage looks the same.
      if (failure && (await growthAt(length)).failure) {
        const input = [head, fragment, tail].map((part) => JSON.stringify(part))
        findings.push(`${failure} at ${4 * length} characters of ${input[1]} between ${input[0]} and ${input[2]}`)
      }
      if (failure || ratio < GROWTH.suspect) break
    }
  }
  return findings
}
