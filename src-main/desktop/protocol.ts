import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol } from 'electron'
import { securePage } from '../operations/studio/page'

const SCHEME = 'pk'
export const PAGE_URL = `${SCHEME}://studio/`

/** What the renderer's build emits. No other name can be served, so no request leaves that folder. */
const ASSET_PATH = /^\/assets\/\w[\w.-]*$/
const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

async function respond(folder: string, url: string): Promise<Response> {
  if (url === PAGE_URL) {
    const { html, policy } = securePage(await readFile(join(folder, 'index.html'), 'utf8'))
    return new Response(html, { headers: { 'content-type': 'text/html', 'content-security-policy': policy } })
  }
  const { pathname } = new URL(url)
  const type = CONTENT_TYPES[extname(pathname)]
  if (!type || !ASSET_PATH.test(pathname)) return notFound()
  const headers = { 'content-type': type, 'x-content-type-options': 'nosniff' }
  return new Response(await readFile(join(folder, pathname)), { headers })
}

function notFound(): Response {
  return new Response(null, { status: 404 })
}

export function servePage(rendererFolder: string): void {
  protocol.handle(SCHEME, ({ url }) => respond(rendererFolder, url).catch(notFound))
}
