import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { say } from '../launcher/programs.js'
import { ensureDependencies } from './checkout.js'
import { unitSuite } from './suites.js'

/**
 * The long form of the fuzzer, on a new seed unless one is given.
 *
 * @param {string[]} args
 */
export async function fuzz(args) {
  const { seconds, seed, target } = parseArgs({
    args,
    options: {
      seconds: { type: 'string', default: '60' },
      seed: { type: 'string', default: String(randomInt(1e9)) },
      target: { type: 'string', default: '' },
    },
  }).values
  if (!/^[1-9]\d*$/.test(seconds)) throw new Error(`--seconds takes a whole number above 0, not "${seconds}".`)
  if (!/^\d+$/.test(seed)) throw new Error(`--seed takes a whole number, not "${seed}".`)
  ensureDependencies()
  say(`Fuzzing for ${seconds} s with seed ${seed}.`)
  Object.assign(process.env, { PK_FUZZ_SECONDS: seconds, PK_FUZZ_SEED: seed, PK_FUZZ_TARGET: target })
  return unitSuite.run(['test/faults/fuzz.test.ts'])
}
