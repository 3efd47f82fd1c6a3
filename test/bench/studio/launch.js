import { join } from 'node:path'
import { interleave } from '../measure.js'
import { timeRatio } from '../report.js'
import { startEmptyWindow, startStudio, withApp } from './app.js'
import { isOverviewFilled, isOverviewShown, painted, until } from './in-page.js'
import { cpuMs } from './usage.js'

const overviewShown = () => until(isOverviewShown).then(painted)
const overviewFilled = () => until(isOverviewFilled).then(painted)

function timeLaunch(start, shown, filled) {
  const started = performance.now()
  return withApp(start(), async (app) => {
    await app.inPage(shown)
    const [shownMs, shownCpu] = [performance.now() - started, cpuMs(app)]
    if (!filled) return { ms: shownMs, cpu: shownCpu }
    await app.inPage(filled)
    return { shownMs, shownCpu, ms: performance.now() - started, cpu: cpuMs(app) }
  })
}

/** The warm-up rounds fill the index and Chromium's caches. */
export async function launchRows({ scratch, root }) {
  const { studio, empty } = await interleave(
    {
      empty: () => timeLaunch(() => startEmptyWindow(join(scratch, 'empty')), painted),
      studio: () => timeLaunch(() => startStudio(join(scratch, 'launch'), [root]), overviewShown, overviewFilled),
    },
    { rounds: 5, warmUps: 2 },
  )
  const shown = { ms: studio.shownMs, cpu: studio.shownCpu }
  return [
    timeRatio('Launch to a filled Overview, with the last Health', shown, 'empty window', empty, 3),
    timeRatio('The same, with Health checked anew', studio, 'empty window', empty, 3),
  ]
}
