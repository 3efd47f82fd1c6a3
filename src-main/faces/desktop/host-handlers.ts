import { stat, writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { app, clipboard, dialog, nativeTheme, shell, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { PkError } from '../../base/errors'
import { externalAddress } from '../../base/text/external-address'
import { CODE_EDITORS } from '../../notes/evidence/code-editors'
import type { HostRequests, StudioEvent } from '../../studio/contract'
import {
  editorLink,
  editorPlaceSchema,
  handler,
  noInput,
  projectFileSchema,
  type Handlers,
} from '../../studio/requests'
import type { Studio } from '../../studio/studio'
import type { Closing } from './closing'
import { installCommand } from './install-command'
import { menusSchema, setMenus } from './menu'
import { themeSchema } from './window'

/** Only the preload sends this one, with the paths of real dropped files. */
export interface DesktopRequests extends HostRequests {
  openDropped(paths: string[]): void
}

const savedFileSchema = z.object({ name: z.string(), content: z.union([z.string(), z.instanceof(Uint8Array)]) })

export function hostHandlers(
  studio: Studio,
  window: () => BrowserWindow,
  emit: (event: StudioEvent) => void,
  closing: Closing,
): Handlers<DesktopRequests> {
  return {
    chooseFolders: handler(noInput, async () => {
      const { filePaths } = await dialog.showOpenDialog(window(), { properties: ['openDirectory', 'multiSelections'] })
      await studio.openFolders(filePaths)
    }),
    openDropped: handler(z.array(z.string().min(1)), (paths) => studio.openFolders(paths)),
    saveFile: handler(savedFileSchema, async ({ name, content }) => {
      const { canceled, filePath } = await dialog.showSaveDialog(window(), {
        defaultPath: basename(name),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      })
      if (canceled) return null
      await writeFile(filePath, content)
      return filePath
    }),
    copyText: handler(z.string(), (text) => clipboard.writeText(text)),
    openExternal: handler(z.string(), (address) => shell.openExternal(externalAddress(address))),
    revealFile: handler(projectFileSchema, (file) => shell.showItemInFolder(studio.locate(file))),
    openInEditor: handler(editorPlaceSchema, async (place) => {
      await shell.openExternal(editorLink(studio, place)).catch(() => {
        throw new PkError('io', `${CODE_EDITORS[place.editor].name} could not be opened. Is it installed?`)
      })
    }),
    trashFile: handler(projectFileSchema, async (file) => {
      const path = studio.locate(file)
      const isNote = /\.md$/i.test(path) && (await stat(path)).isFile()
      if (!isNote) throw new PkError('refused', `${file.path} is not a note.`)
      // A network drive may have no trash, and Electron does not say why it failed.
      await shell.trashItem(path).catch(() => {
        throw new PkError('io', `The system trash did not take ${file.path}. Nothing was changed.`)
      })
    }),
    setMenus: handler(menusSchema, (menus) => setMenus(menus, (id) => emit({ kind: 'command', id }))),
    setTheme: handler(themeSchema, (theme) => void (nativeTheme.themeSource = theme)),
    readyToClose: handler(noInput, () => closing.saved()),
    hasOwnCommand: handler(noInput, () => app.isPackaged),
    installCommand: handler(noInput, () => {
      if (!app.isPackaged)
        throw new PkError('refused', 'Only the packaged app has a pk of its own. Use the one from npm.')
      return installCommand(process.resourcesPath)
    }),
  }
}
