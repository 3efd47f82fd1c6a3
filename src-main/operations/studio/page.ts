import { randomBytes } from 'node:crypto'

/** The studio's HTML with a fresh nonce, and the policy to send with it. Nothing in a note can load or run under it. */
export function securePage(template: string): { html: string; policy: string } {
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
