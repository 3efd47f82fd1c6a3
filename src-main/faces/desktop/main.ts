import { join, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { app, dialog, Menu, powerMonitor, type BrowserWindow, type WebContents } from 'electron'
import { z } from 'zod'
import { causeOf, toFailure } from '../../base/errors'
import type { StudioEvent } from '../../studio/contract'
import { startEngineThread } from '../../studio/engine-thread'
import { studioHandlers } from '../../studio/requests'
import { Studio } from '../../studio/studio'
import { UnheardNotices } from '../../studio/unheard-notices'
import { Closing } from './closing'
import { hostHandlers } from './host-handlers'
import { answerRequests } from './ipc'
import { loginPath } from './login-path'
import { registerScheme, servePage } from './protocol'
import { createWindow } from './window'

/** How long quitting waits for running operations. A write cut short after that is recovered by the next one. */
const QUIT_PATIENCE_MS = 5000
/** The focus that comes with the launch needs no second scan. */
const LAUNCH_MS = 2000

const built = (path: string): string => join(import.meta.dirname, '..', path)

/** After `--`, neither Electron nor Chromium can take a folder for its own argument. The packaged app needs no `--`. */
function foldersIn(argv: string[]): string[] {
  const marker = argv.indexOf('--')
  const unmarked = app.isPackaged ? argv.slice(1).filter((word) => !word.startsWith('-')) : []
  const named = marker < 0 ? unmarked : argv.slice(marker + 1)
  return named.map((folder) => (folder.startsWith('file:///') ? fileURLToPath(folder) : resolve(folder)))
}

async function run(folders: string[]): Promise<void> {
  let window: BrowserWindow | undefined
  let listeningPage: WebContents | undefined
  const unheard = new UnheardNotices()
  const emit = (event: StudioEvent): void => {
    if (window && !window.webContents.isDestroyed()) window.webContents.send('pk:event', event)
    if (!listeningPage || listeningPage.isDestroyed()) unheard.keep(event)
  }
  const report = (error: unknown): void => emit({ kind: 'notice', projectId: null, message: toFailure(error).message })
  const studio = new Studio({
    dataFolder: app.getPath('userData'),
    startEngine: (listener) => startEngineThread(built('main/engine-worker.js'), listener),
    emit,
  })
  const rescan = (): void => void studio.rescan().catch(report)
  const closing = new Closing(() => emit({ kind: 'closing' }))

  function currentWindow(): BrowserWindow {
    window ??= closing
      .guard(createWindow(built('preload/index.cjs')))
      .on('focus', () => performance.now() > LAUNCH_MS && rescan())
      .on('closed', () => (window = undefined))
    return window
  }

  async function bringForward(requested: string[]): Promise<void> {
    await app.whenReady()
    const shown = currentWindow()
    if (shown.isMinimized()) shown.restore()
    shown.focus()
    await studio.openFolders(requested)
  }

  // The engine starts while Chromium does.
  studio
    .start(folders)
    .then(() => studio.anticipate())
    .catch((error: unknown) => dialog.showErrorBox(app.name, toFailure(error).message))
  answerRequests({ ...studioHandlers(studio), ...hostHandlers(studio, currentWindow, emit, closing) })

  app.on('browser-window-created', (_event, { webContents }) => {
    webContents.once('did-finish-load', () => {
      listeningPage = webContents
      unheard.take().forEach(emit)
    })
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    bringForward(z.array(z.string()).catch([]).parse(data)).catch(report)
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringForward([path]).catch(report)
  })
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void Promise.race([studio.stop(), delay(QUIT_PATIENCE_MS)]).finally(() => app.exit())
  })

  await app.whenReady()
  servePage(built('renderer'))
  currentWindow()
  app.on('activate', currentWindow)
  powerMonitor.on('resume', rescan)
}

if (process.env.PK_USER_DATA_DIR) app.setPath('userData', resolve(process.env.PK_USER_DATA_DIR))
// Without these, a machine with no usable GPU has no WebGL 2, and so no graph.
app.commandLine.appendSwitch('enable-unsafe-swiftshader')
app.commandLine.appendSwitch('ignore-gpu-blocklist')
registerScheme()
Menu.setApplicationMenu(null)

const folders = foldersIn(process.argv)
if (app.requestSingleInstanceLock(folders)) {
  // Started from a terminal, it has that PATH already.
  if (process.platform === 'darwin' && !process.env.TERM) process.env.PATH = loginPath()
  run(folders).catch((error: unknown) => {
    dialog.showErrorBox(app.name, `The studio could not start: ${causeOf(error)}`)
    app.exit(1)
  })
} else {
  app.exit()
}
