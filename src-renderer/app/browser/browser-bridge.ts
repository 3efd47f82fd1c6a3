import { PkError, toFailure, type Result } from '../../../src-main/base/errors'
import { externalAddress } from '../../../src-main/base/text/external-address'
import type {
  Bridge,
  HostRequests,
  ServerRequests,
  StudioEvent,
  StudioRequests,
} from '../../../src-main/studio/contract'
import { t } from './messages'
import { followEvents, post } from './server'

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_PATIENCE_MS = 600_000

function request<O>(name: keyof StudioRequests | keyof ServerRequests): (input?: unknown) => Promise<Result<O>> {
  return (input) => post(name, input)
}

function inPage<I, O>(run: (input: I) => O | Promise<O>): (input: I) => Promise<Result<O>> {
  return async (input) => {
    try {
      return { ok: true, value: await run(input) }
    } catch (error) {
      return { ok: false, error: toFailure(error) }
    }
  }
}

function download({ name, content }: Parameters<HostRequests['saveFile']>[0]): null {
  const blob = new Blob([content.slice()], { type: 'application/octet-stream' })
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS)
  return null
}

function copyText(text: string): Promise<void> {
  return navigator.clipboard.writeText(text).catch(() => {
    throw new PkError('refused', t('clipboardRefused'))
  })
}

async function openInEditor(place: unknown): Promise<Result<void>> {
  const link = await request<string>('editorLink')(place)
  return link.ok ? inPage((address: string) => location.assign(address))(link.value) : link
}

/** The bridge of a page that `pk serve` sent. What needs the desktop is left out, and so is not offered. */
export function browserBridge(): Bridge {
  const listeners = new Set<(event: StudioEvent) => void>()
  followEvents((event) => [...listeners].forEach((listener) => listener(event)))
  addEventListener('focus', () => void request('rescan')())

  return {
    call: request('call'),
    listProjects: request('listProjects'),
    activateProject: request('activateProject'),
    closeProject: request('closeProject'),
    reopenProject: request('reopenProject'),
    openDemo: request('openDemo'),
    saveFile: inPage(download),
    copyText: inPage(copyText),
    openExternal: inPage((address: string) => void open(externalAddress(address), '_blank', 'noreferrer')),
    openInEditor,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}
