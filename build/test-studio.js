import { withDisplay } from './launcher/display.js'
import { findElectron } from './launcher/electron.js'
import { launch } from './launcher/launch.js'
import { runAttached } from './launcher/programs.js'

await launch(async (args) => {
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'test/playwright.config.ts', ...args]
  const env = { ...process.env, PK_TEST_ELECTRON: await findElectron() }
  return runAttached(...withDisplay(process.execPath, playwright), { env })
})
