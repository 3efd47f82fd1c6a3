import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Result } from '../src-main/base/errors'
import type { Bridge, Requests, StudioEvent } from '../src-main/studio/contract'

function request<O>(name: keyof Requests): (input?: unknown) => Promise<Result<O>> {
  return (input) => ipcRenderer.invoke(`pk:${name}`, input)
}

const listeners = new Set<(event: StudioEvent) => void>()
ipcRenderer.on('pk:event', (_ipcEvent, event: StudioEvent) => {
  for (const listener of [...listeners]) listener(event)
})

const bridge: Required<Bridge> = {
  call: request('call'),
  listProjects: request('listProjects'),
  activateProject: request('activateProject'),
  closeProject: request('closeProject'),
  reopenProject: request('reopenProject'),
  openDemo: request('openDemo'),
  chooseFolders: request('chooseFolders'),
  saveFile: request('saveFile'),
  copyText: request('copyText'),
  openExternal: request('openExternal'),
  revealFile: request('revealFile'),
  openInEditor: request('openInEditor'),
  trashFile: request('trashFile'),
  setMenus: request('setMenus'),
  setTheme: request('setTheme'),
  readyToClose: request('readyToClose'),
  hasOwnCommand: request('hasOwnCommand'),
  installCommand: request('installCommand'),
  // A file that the page made up has no path, so the page cannot choose a folder this way.
  openDropped: (files) =>
    ipcRenderer.invoke('pk:openDropped', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  subscribe(listener) {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  },
}

contextBridge.exposeInMainWorld('pk', bridge)
