import { join } from 'node:path'
import { startStudio, withApp } from './app.js'
import { find, isOverviewFilled, painted, showView, until } from './in-page.js'
import { longestTasks, taskRow } from './trace.js'

/** Each runs in the page, and ends when its view has drawn all that it will. */
const VIEWS = {
  graph: async () => {
    showView('Graph')
    await until(() => find('main .graph-canvas[aria-busy=false]'))
  },
  table: async () => {
    showView('Table')
    await until(() => find('main [role=grid] [role=gridcell]') && !find('main [role=row][aria-busy]'))
  },
  map: async () => {
    const mapSwitch = () => find('main .layer-switch [role=radio][value=map]')
    showView('Graph')
    await until(mapSwitch)
    mapSwitch().click()
    await until(() => find('.tree-map [role=option]'))
  },
}

/** Each view opens in a window of its own, so that none gains from what another has loaded. */
export async function openingRows({ scratch, root }) {
  const rows = []
  for (const [name, open] of Object.entries(VIEWS)) {
    const tasks = await withApp(startStudio(join(scratch, `opening-${name}`), [root]), async (app) => {
      await app.inPage(() => until(isOverviewFilled).then(painted))
      return longestTasks(app, join(scratch, 'trace.json'), async () => {
        await app.inPage(open)
        await app.inPage(painted)
      })
    })
    const [longest] = tasks.toSorted((a, b) => b.ms - a.ms)
    rows.push(taskRow(`Longest task, opening the ${name}`, longest))
  }
  return rows
}
