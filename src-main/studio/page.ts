import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

/** What the renderer's build emits. No other name can be served, so no request leaves that folder. */
const ASSET_PATH = /^\/assets\/\w[\w.-]*$/
const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

export interface PageFile {
  body: string | Uint8Array<ArrayBuffer>
  headers: Record<string, string>
}

/** The studio's HTML with a fresh nonce, and the policy to send with it. Nothing in a note can load or run under it. */
function securePage(template: string): { html: string; policy: string } {
  const nonce = randomBytes(18).toString('base64')
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    // CodeMirror writes its own style tags.
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    // ForceAtlas2 starts its worker from a blob.
    "worker-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
  return { html: template.replaceAll('__CSP_NONCE__', nonce), policy }
}

/** The studio's page at `/`, or one of its assets, from the renderer's build in `folder`. */
export async function pageFile(folder: string, pathname: string): Promise<PageFile | undefined> {
  if (pathname === '/') {
    const { html, policy } = securePage(await readFile(join(folder, 'index.html'), 'utf8'))
    return { body: html, headers: { 'content-type': 'text/html', 'content-security-policy': policy } }
  }
  const type = CONTENT_TYPES[extname(pathname)]
  if (!type || !ASSET_PATH.test(pathname)) return undefined
  const body = await readFile(join(folder, pathname)).catch(() => undefined)
  // A worker runs under the policy of its own script, and not under the page's.
  const policy = "default-src 'none'; script-src 'self'"
  const headers = { 'content-type': type, 'content-security-policy': policy, 'x-content-type-options': 'nosniff' }
  return body && { body, headers }
}
