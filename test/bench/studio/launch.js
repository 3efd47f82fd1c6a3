import { join } from 'node:path'
import { interleave } from '../measure.js'
import { timeRatio } from '../report.js'
import { startEmptyWindow, startStudio, withApp } from './app.js'
import { isOverviewFilled, painted, until } from './in-page.js'
import { cpuMs } from './usage.js'

function timeLaunch(start, isReady) {
  const started = performance.now()
  return withApp(start(), async (app) => {
    await app.inPage(isReady)
    return { ms: performance.now() - started, cpu: cpuMs(app) }
  })
}

/** The warm-up round fills the index and Chromium's caches. */
export async function launchRows({ scratch, root }) {
  const { studio, empty } = await interleave(
    {
      empty: () => timeLaunch(() => startEmptyWindow(join(scratch, 'empty')), painted),
      studio: () =>
        timeLaunch(
          () => startStudio(join(scratch, 'launch'), [root]),
          () => until(isOverviewFilled).then(painted),
        ),
    },
    { rounds: 5, warmUps: 2 },
  )
  return [timeRatio('Launch to a filled Overview', studio, 'empty window', empty, 3)]
}
