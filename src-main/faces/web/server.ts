import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { causeOf, PkError, systemCode } from '../../base/errors'
import { Studio, type StudioOptions } from '../../studio/studio'
import { EventStreams } from './event-streams'
import { answering } from './routes'

const LOOPBACK = '127.0.0.1'

export interface ServerOptions extends Pick<StudioOptions, 'dataFolder' | 'startEngine'> {
  /** With none, the sample project is served. */
  folders: string[]
  /** Zero takes any free port. */
  port: number
  /** The renderer's build. */
  pageFolder: string
}

export interface RunningServer {
  /** Opens the studio: it holds the token. */
  url: string
  port: number
  token: string
  roots: string[]
  /** Lets running operations finish. */
  stop(): Promise<void>
}

async function listen(server: Server, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
    return server.address() as AddressInfo
  } catch (error) {
    const advice = 'Name another port, or 0 for any free one: "pk serve 0".'
    throw systemCode(error) === 'EADDRINUSE'
      ? new PkError('busy', `Port ${port} is in use, perhaps by another "pk serve". ${advice}`)
      : new PkError('io', `Cannot listen on port ${port}: ${causeOf(error)}. ${advice}`)
  }
}

/** Serves the studio on these folders, to this machine alone and only to callers who hold this run's token. */
export async function startServer({ folders, port, pageFolder, ...hosting }: ServerOptions): Promise<RunningServer> {
  if (!existsSync(join(pageFolder, 'index.html'))) {
    throw new PkError('io', 'The studio is not built yet. Run "npm run build" in the folder of PK Studio.')
  }
  const token = randomBytes(24).toString('hex')
  const streams = new EventStreams()
  const studio = new Studio({ ...hosting, remembers: false, emit: (event) => streams.emit(event) })
  const server = createServer(answering({ studio, streams, token, pageFolder }))

  async function stop(): Promise<void> {
    server.close()
    await studio.stop()
    server.closeAllConnections()
  }

  try {
    const bound = await listen(server, port)
    await studio.start(folders)
    const roots = (await studio.list()).projects.map(({ root }) => root)
    return { url: `http://${bound.address}:${bound.port}/?token=${token}`, port: bound.port, token, roots, stop }
  } catch (error) {
    await stop()
    throw error
  }
}
