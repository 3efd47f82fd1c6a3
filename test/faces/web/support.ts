import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text as readText } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { startServer } from '../../../src-main/faces/web/server'
import type { StudioEvent } from '../../../src-main/studio/contract'
import { startEngineHost } from '../../../src-main/studio/engine-host'
import { note, profile, scratchFolder, scratchProject, type Files } from '../../support/projects'

interface Asking {
  method?: string
  /** A list is sent in chunks, without a length. */
  body?: string | Buffer | Buffer[]
  headers?: OutgoingHttpHeaders
  token?: string | null
}

export const shopFiles = (): Files => ({
  ...profile(),
  ...note('rule', 'rule-one'),
  ...note('rule', 'rule-two'),
  ...note('rule', 'rule-缓存'),
})

/** A server in this process, on a free port, with a stand-in for the renderer's build. */
export async function servedProject(files: Files = {}) {
  const project = scratchProject({ ...shopFiles(), ...files })
  const pageFolder = scratchFolder()
  mkdirSync(join(pageFolder, 'assets'))
  writeFileSync(join(pageFolder, 'index.html'), '<meta nonce="__CSP_NONCE__">')
  writeFileSync(join(pageFolder, 'assets/app.js'), 'export {}')
  const dataFolder = join(scratchFolder(), 'data')
  const options = { folders: [project.root], port: 0, pageFolder, dataFolder, startEngine: startEngineHost }
  const server = await startServer(options)
  onTestFinished(() => server.stop())

  /** Not `fetch`, which tidies paths and will not set Host. */
  async function open(path: string, { body, method = body ? 'POST' : 'GET', headers, token = server.token }: Asking) {
    const authorization = token === null ? {} : { authorization: `Bearer ${token}` }
    const sent = request({
      host: '127.0.0.1',
      port: server.port,
      path,
      method,
      headers: { ...authorization, ...headers },
    })
    if (Array.isArray(body)) body.forEach((chunk) => sent.write(chunk))
    sent.end(Array.isArray(body) ? undefined : body)
    const [[response]] = await Promise.all([once(sent, 'response'), once(sent, 'finish')])
    return response as IncomingMessage
  }

  async function ask(path: string, asking: Asking = {}) {
    const response = await open(path, asking)
    const text = await readText(response)
    return { status: response.statusCode, headers: response.headers, text, json: () => JSON.parse(text) }
  }

  const post = (path: string, value?: unknown, asking: Asking = {}) =>
    ask(path, { method: 'POST', body: JSON.stringify(value), ...asking })

  async function listen() {
    const events: StudioEvent[] = []
    createInterface(await open('/api/events', {}))
      .on('line', (line) => events.push(JSON.parse(line)))
      // Stopping the server cuts the stream.
      .on('error', () => undefined)
    return events
  }

  return { project, server, options, ask, post, listen }
}
