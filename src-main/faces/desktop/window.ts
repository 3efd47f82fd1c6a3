import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import { z } from 'zod'
import icon from '../../../build/icons/icon.png?asset'
import { causeOf } from '../../base/errors'
import { AFTER_CRASH } from '../../studio/contract'
import { settingsFile } from '../../studio/settings-file'
import { showTextMenu } from './menu'
import { PAGE_URL } from './protocol'

export const themeSchema = z.enum(['system', 'light', 'dark'])
const stateSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
  theme: themeSchema,
})

/** The page's `--surface`, shown until it paints so that launch does not flash. */
function backgroundColor(): string {
  return nativeTheme.shouldUseDarkColors ? '#1b1c1f' : '#ffffff'
}

/** A window last seen on a monitor that is now unplugged must not open there. */
function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea
  return x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y
}

/** The page may show itself and nothing else. */
function confine({ webContents }: BrowserWindow): void {
  webContents.on('will-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault()
  })
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false))
  webContents.session.setPermissionCheckHandler(() => false)
  // The spell checker would download dictionaries, and the studio uses no network.
  webContents.session.setSpellCheckerLanguages([])
}

export function createWindow(preload: string): BrowserWindow {
  const remembered = settingsFile(join(app.getPath('userData'), 'window.json'), stateSchema)
  const state = remembered.read()
  nativeTheme.themeSource = state?.theme ?? 'system'

  const window = new BrowserWindow({
    ...(state && isOnScreen(state.bounds) ? state.bounds : { width: 1280, height: 800 }),
    minWidth: 900,
    minHeight: 600,
    title: app.name,
    icon,
    backgroundColor: backgroundColor(),
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  })
  if (state?.maximized) window.maximize()
  confine(window)
  window.webContents.on('context-menu', (_event, target) => showTextMenu(window, target))
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Not at once: loading from inside this event brings the whole app down.
    if (reason === 'crashed' || reason === 'oom') setImmediate(() => void window.loadURL(PAGE_URL + AFTER_CRASH))
  })

  const followTheme = (): void => window.setBackgroundColor(backgroundColor())
  nativeTheme.on('updated', followTheme)
  window.on('closed', () => nativeTheme.off('updated', followTheme))
  window.on('close', () => {
    try {
      remembered.write({
        bounds: window.getNormalBounds(),
        maximized: window.isMaximized(),
        theme: nativeTheme.themeSource,
      })
    } catch (error) {
      console.error(`The window's size could not be saved: ${causeOf(error)}.`)
    }
  })

  void window.loadURL(PAGE_URL)
  return window
}
