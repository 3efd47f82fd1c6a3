import { ensureChromium } from '../launcher/chromium.js'
import { ensureDisplay } from '../launcher/display.js'
import { ensureElectron } from '../launcher/electron.js'
import { runAttached, say } from '../launcher/programs.js'
import { inCheckout, tool } from './tools.js'

/**
 * @typedef {{ passed: number, failed: number, skipped: number }} Tally
 *
 * @typedef {object} Suite
 * @property {string} name
 * @property {(args: string[], reportFile?: string) => Promise<number>} run Returns the runner's exit code.
 * @property {(report: string) => Tally} count Reads the runner's JSON report.
 */

/** @type {Suite} */
export const unitSuite = {
  name: 'unit',
  run(args, reportFile) {
    const reporting = reportFile ? ['--reporter=default', '--reporter=json', `--outputFile.json=${reportFile}`] : []
    return runAttached(...tool('vitest', 'run', '--config=test/vitest.config.ts', ...reporting, ...args), inCheckout())
  },
  count(report) {
    /** @type {import('vitest/node').JsonTestResults} */
    const { numPassedTests, numFailedTests, numPendingTests, numTodoTests, testResults } = JSON.parse(report)
    // A file that fails to load, or in a hook, has no failed test to show for it.
    const brokenFiles = testResults.filter(
      (file) => file.status === 'failed' && !file.assertionResults.some(({ status }) => status === 'failed'),
    )
    return {
      passed: numPassedTests,
      failed: numFailedTests + brokenFiles.length,
      skipped: numPendingTests + numTodoTests,
    }
  },
}

/** Without a browser, only the tests that need one fail. */
function chromiumIfAny() {
  try {
    return ensureChromium()
  } catch (error) {
    say(error)
    return undefined
  }
}

/** @type {Suite} */
export const studioSuite = {
  name: 'studio',
  run(args, reportFile) {
    const reporting = reportFile ? ['--reporter=list,json'] : []
    const options = inCheckout({
      PK_TEST_ELECTRON: ensureElectron(),
      PK_TEST_CHROMIUM: chromiumIfAny(),
      PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile,
      ELECTRON_RUN_AS_NODE: undefined,
    })
    const playwright = tool('playwright', 'test', '--config=test/playwright.config.ts', ...reporting, ...args)
    ensureDisplay()
    return runAttached(...playwright, options)
  },
  count(report) {
    /** @type {import('@playwright/test/reporter').JSONReport} */
    const { stats, errors } = JSON.parse(report)
    return { passed: stats.expected, failed: stats.unexpected + stats.flaky + errors.length, skipped: stats.skipped }
  },
}
