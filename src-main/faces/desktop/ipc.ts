import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import type { Result } from '../../base/errors'
import type { Handler } from '../../studio/requests'
import { PAGE_URL } from './protocol'

const REFUSED: Result<never> = { ok: false, error: { code: 'refused', message: 'Only the studio may ask this.' } }

function isFromOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.url.startsWith(PAGE_URL)
}

/** Gives each request its own channel, open to the studio's page alone. */
export function answerRequests(handlers: Record<string, Handler>): void {
  for (const [name, handle] of Object.entries(handlers)) {
    ipcMain.handle(`pk:${name}`, (event, input: unknown) => (isFromOurPage(event) ? handle(input) : REFUSED))
  }
}
