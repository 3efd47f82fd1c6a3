// Electron's entry for the benchmark: the studio, or an empty window, and a channel that runs code in either.
// Playwright is not used, because its debugger would add to every launch time and memory figure.
import * as electron from 'electron'

const { app, BrowserWindow } = electron
const window = new Promise((resolve) =>
  app.once('browser-window-created', (_event, created) =>
    created.webContents.once('dom-ready', () => resolve(created)),
  ),
)

process.on('disconnect', () => app.exit())
process.on('message', async ({ id, source, argument }) => {
  try {
    const run = new Function(`return ${source}`)()
    process.send({ id, value: await run({ electron, window: await window }, argument) })
  } catch (error) {
    process.send({ id, error: String(error?.stack ?? error) })
  }
})

if (app.commandLine.hasSwitch('empty')) {
  app.setPath('userData', process.env.PK_USER_DATA_DIR)
  electron.Menu.setApplicationMenu(null)
  void app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadURL('data:text/html,<body>'))
} else {
  await import('../../../out/main/desktop.js')
}
