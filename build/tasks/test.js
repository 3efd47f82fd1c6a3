import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { constants, tmpdir } from 'node:os'
import { join } from 'node:path'
import { say } from '../launcher/programs.js'
import { ensureBuild } from './checkout.js'
import { studioSuite, unitSuite } from './suites.js'

/** @import { Suite, Tally } from './suites.js' */

/** @type {Tally} */
const CRASHED = { passed: 0, failed: 1, skipped: 0 }
const STOPPED_BY_USER = [constants.signals.SIGINT, constants.signals.SIGTERM].map((signal) => 128 + signal)

/** Builds, runs every suite, and ends with one line that counts them all. Returns the exit code. */
export async function testEverything() {
  const tallies = await buildAndRun().catch((error) => {
    say(error)
    return [CRASHED]
  })
  const total = (/** @type {keyof Tally} */ key) => tallies.reduce((sum, tally) => sum + tally[key], 0)
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : ''
  process.stdout.write(`\n${total('passed')} passed, ${total('failed')} failed${skipped}\n`)
  return total('failed') > 0 ? 1 : 0
}

async function buildAndRun() {
  ensureBuild()
  const tallies = []
  for (const suite of [unitSuite, studioSuite]) {
    const { tally, exitCode } = await runSuite(suite)
    tallies.push(tally)
    if (STOPPED_BY_USER.includes(exitCode)) break
  }
  return tallies
}

/**
 * A suite that cannot start, leaves no report, or exits badly with every test passed counts as one failure.
 *
 * @param {Suite} suite
 */
async function runSuite(suite) {
  const folder = mkdtempSync(join(tmpdir(), 'pk-report-'))
  const reportFile = join(folder, 'report.json')
  let exitCode = 1
  try {
    exitCode = await suite.run([], reportFile)
    const tally = suite.count(readFileSync(reportFile, 'utf8'))
    return { exitCode, tally: exitCode === 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) } }
  } catch (error) {
    say(`The ${suite.name} suite did not finish.`)
    say(error)
    return { exitCode, tally: CRASHED }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
