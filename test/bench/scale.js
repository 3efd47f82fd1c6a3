// How time and memory grow with the vault, and that they do not grow with the rest of the project.
import { join } from 'node:path'
import { say } from '../../build/launcher/programs.js'
import { writeFile } from './make-project.js'
import { interleave } from './measure.js'
import { makeRepository, pkIn } from './pk.js'
import { ratio, timeRatio } from './report.js'

const MAX_GROWTH = 12
/** Two equal projects differ by this much from run to run. */
const NOISE = 1.1
const TASKS = { namesFile: true }

const GROWING = [
  { name: 'First index', command: 'firstIndex', rounds: 1 },
  { name: '`pk preflight`', command: 'preflight', rounds: 3 },
  { name: '`pk lint`, with duplicates', command: 'lint', rounds: 1 },
  { name: '`pk crystallize`', command: 'crystallize', rounds: 3 },
]

export async function run({ scratch }) {
  say('Writing projects of 10,000 and 100,000 notes')
  const small = pkIn(makeRepository(join(scratch, 'small'), 10_000), TASKS)
  const large = pkIn(makeRepository(join(scratch, 'large'), 100_000), TASKS)
  const crowded = pkIn(addSources(makeRepository(join(scratch, 'crowded'), 10_000)), TASKS)
  // This one comes first, while the two vaults are still equal.
  const unaffected = await withManySources(small, crowded)
  return [...(await growth(small, large)), ...unaffected]
}

async function growth(small, large) {
  const rows = []
  for (const { name, command, rounds } of GROWING) {
    say(`Measuring the growth of ${command}`)
    // The small run is cheap, and noise in it would be multiplied, so it is taken on both sides of the large one.
    const contenders = {
      before: small[command],
      large: large[command],
      after: (round) => small[command](round + rounds),
    }
    const { before, after, large: grown } = await interleave(contenders, { rounds })
    const base = Object.fromEntries(Object.keys(before).map((key) => [key, (before[key] + after[key]) / 2]))
    const memory = { value: grown.mb, against: '10,000', base: base.mb, atMost: MAX_GROWTH, unit: 'MB' }
    rows.push(timeRatio(`${name}, 100,000 notes`, grown, '10,000', base, MAX_GROWTH), ratio('Its memory', memory))
  }
  return rows
}

async function withManySources(plain, crowded) {
  say('Measuring preflight among many source files')
  const { hit, crowdedHit, miss, crowdedMiss } = await interleave(
    {
      hit: plain.preflight,
      crowdedHit: crowded.preflight,
      miss: plain.preflightMiss,
      crowdedMiss: crowded.preflightMiss,
    },
    { rounds: 11, warmUps: 1 },
  )
  return [
    timeRatio('`pk preflight`, 100,000 source files', crowdedHit, '1,000', hit, NOISE),
    timeRatio('The same, no match', crowdedMiss, '1,000', miss, NOISE),
  ]
}

/** 100,000 source files in 100 packages, and 20,000 files in `node_modules`. */
function addSources(root) {
  const text = (n) => `export const value = ${n}\n`
  for (let n = 0; n < 100_000; n++) writeFile(root, `packages/p${n % 100}/src/m${n % 2000}/file${n}.ts`, text(n))
  for (let n = 0; n < 20_000; n++) writeFile(root, `node_modules/library${n % 1000}/file${n}.js`, text(n))
  return root
}
