import { protocol } from 'electron'
import { pageFile } from '../../studio/page'

const SCHEME = 'pk'
export const PAGE_URL = `${SCHEME}://studio/`

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

async function respond(folder: string, url: string): Promise<Response> {
  const file = url.startsWith(PAGE_URL) ? await pageFile(folder, new URL(url).pathname) : undefined
  return file ? new Response(file.body, { headers: file.headers }) : notFound()
}

function notFound(): Response {
  return new Response(null, { status: 404 })
}

export function servePage(rendererFolder: string): void {
  protocol.handle(SCHEME, ({ url }) => respond(rendererFolder, url).catch(notFound))
}
