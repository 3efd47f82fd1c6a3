import { basename, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { say } from '../../../build/launcher/programs.js'
import { makeProject } from '../make-project.js'
import { amount } from '../report.js'
import { startEmptyWindow, startStudio, withApp } from './app.js'
import { find, isOverviewFilled, painted, until } from './in-page.js'
import { cpuMs, pssMb } from './usage.js'

const PROJECTS = 20
const NOTES = 1000
const SETTLE_MS = 10_000
const IDLE_MS = 20_000
/** By then V8 has made the collections with which it gives memory back after work. */
const COLLECTED_MS = 60_000

async function idlePercent(app) {
  const before = cpuMs(app)
  await delay(IDLE_MS)
  return (100 * (cpuMs(app) - before)) / IDLE_MS
}

/** Has the project indexed, linted and shown. */
async function visit(name) {
  const button = () => find(`nav[aria-label=Projects] button[aria-label=${name}]`)
  await until(button)
  button().click()
  await painted()
  await until(isOverviewFilled)
}

export async function footprintRows({ scratch }) {
  if (process.platform !== 'linux') {
    say('Memory and idle CPU are read from /proc, so they are skipped here.')
    return []
  }
  const roots = Array.from({ length: PROJECTS }, (_, n) => makeProject(join(scratch, `project-${n + 1}`), NOTES, n + 1))
  // One after the other, or the two would share their libraries' pages, and each be charged half.
  const emptyMb = await withApp(startEmptyWindow(join(scratch, 'empty')), async (app) => {
    await app.inPage(painted)
    await delay(1000)
    return pssMb(app)
  })
  return withApp(startStudio(join(scratch, 'footprint'), roots), async (app) => {
    for (const root of roots) await app.inPage(visit, basename(root))
    await delay(SETTLE_MS)
    const mb = pssMb(app)
    const soon = await idlePercent(app)
    const mostMb = Math.max(mb, pssMb(app))
    await delay(COLLECTED_MS - SETTLE_MS - IDLE_MS)
    const later = await idlePercent(app)
    const name = `${PROJECTS} projects of ${NOTES.toLocaleString('en')} notes`
    const beside = { name: 'empty window', value: emptyMb }
    return [
      amount(`${name}: PSS`, { value: mostMb, under: 700, unit: 'MB', beside }),
      amount(`${name}: idle CPU after 10 s`, { value: soon, under: 1, unit: '%' }),
      amount(`${name}: idle CPU after 60 s`, { value: later, under: 1, unit: '%' }),
    ]
  })
}
