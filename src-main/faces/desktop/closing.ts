import { app, type BrowserWindow } from 'electron'

/** A page that hangs must not keep its window. What it could not save stays in its drafts. */
const PATIENCE_MS = 3000

/** Holds a closing window until its page has saved: a save takes several calls, and an unloading page gets none. */
export class Closing {
  private quitting = false
  private goAhead?: () => void

  constructor(private readonly askToSave: () => void) {
    app.on('before-quit', () => (this.quitting = true))
  }

  guard(window: BrowserWindow): BrowserWindow {
    let released = false
    return window.on('close', (event) => {
      if (released || window.webContents.isCrashed() || window.webContents.isLoading()) return
      event.preventDefault()
      if (this.goAhead) return
      const timer = setTimeout(() => this.saved(), PATIENCE_MS)
      this.goAhead = () => {
        clearTimeout(timer)
        released = true
        // Holding the window has called off the quit, which on macOS does not follow from closing it.
        if (this.quitting) app.quit()
        else if (!window.isDestroyed()) window.close()
      }
      this.askToSave()
    })
  }

  saved(): void {
    const { goAhead } = this
    this.goAhead = undefined
    goAhead?.()
  }
}
