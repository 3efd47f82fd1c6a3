import { PkError } from '../../base/errors'
import { resourcePath } from '../../base/resources'
import { realFolder } from '../../project/locate'
import { startEngineThread } from '../../studio/engine-thread'
import { dataFolder } from '../web/data-folder'
import { openBrowser } from '../web/open-browser'
import { startServer } from '../web/server'
import { listFlag } from './arguments'
import type { Invocation } from './command'
import { printOutcome } from './print'

const DEFAULT_PORT = 8124
const HIGHEST_PORT = 65535
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
/** How long stopping waits for running operations. A write cut short after that is recovered by the next one. */
const STOP_PATIENCE_MS = 5000

function portOf({ args: [given], rootGiven }: Invocation): number {
  const port = given ?? (process.env.PORT || String(DEFAULT_PORT))
  if (/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT) return Number(port)
  const subject = given === undefined ? `PORT is "${port}", which` : `"${port}"`
  const kind = given === undefined || rootGiven ? 'not a port' : 'neither a folder nor a port'
  throw new PkError('usage', `${subject} is ${kind}. A port is a number from 0 to ${HIGHEST_PORT}.`)
}

function foldersOf(invocation: Invocation): string[] {
  const others = listFlag(invocation, 'also')
  if (!invocation.flags.sample) return [invocation.root, ...others].map(realFolder)
  if (invocation.rootGiven || others.length > 0) throw new PkError('usage', '--sample takes no other project.')
  return []
}

/** The listeners stay, because Ctrl+C arrives twice when npm or the launcher passes it on. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, () => resolve())))
}

export async function serve(invocation: Invocation): Promise<undefined> {
  const { flags } = invocation
  const server = await startServer({
    port: portOf(invocation),
    folders: foldersOf(invocation),
    dataFolder: dataFolder(),
    pageFolder: resourcePath('out', 'renderer'),
    startEngine: (listener) => startEngineThread(resourcePath('out', 'main', 'engine-worker.js'), listener),
  })
  const stopped = stopSignal()
  const { url, port, token, roots } = server
  const line = `PK Studio is at ${url} (Ctrl+C stops it)`
  await printOutcome({ json: { ok: true, url, port, token, roots }, text: () => line }, !!flags.json)
  if (flags.json) process.stderr.write(`${line}\n`)
  if (flags.open)
    openBrowser(url, () => process.stderr.write('pk: No browser could be started. Open the address yourself.\n'))

  await stopped
  setTimeout(() => process.exit(1), STOP_PATIENCE_MS).unref()
  await server.stop()
}
