import { isUtf8 } from 'node:buffer'
import type { IncomingMessage } from 'node:http'
import { PkError } from '../../base/errors'
import { describeSize, MAX_JSON_BYTES } from '../../base/limits'
import { parseJson } from '../../base/text/json'

export interface Reply {
  status: number
  headers?: Record<string, string>
  body?: string | Uint8Array
}

export function jsonReply(value: unknown, status = 200): Reply {
  return { status, headers: { 'content-type': 'application/json; charset=utf-8' }, body: JSON.stringify(value) }
}

export function refusal(status: number, error: string): Reply {
  return jsonReply({ ok: false, error }, status)
}

export function wrongMethod(allow: string): Reply {
  const reply = refusal(405, 'method-not-allowed')
  return { ...reply, headers: { ...reply.headers, allow } }
}

/** Past the limit the rest is thrown away unread: closing the connection would keep the answer from the caller. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new PkError('limit', `A request may hold ${describeSize(MAX_JSON_BYTES)} at most.`))
    if (Number(request.headers['content-length']) > MAX_JSON_BYTES) return refuse()
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > MAX_JSON_BYTES) refuse()
      else chunks.push(chunk)
    })
    request.on('end', () => resolve(Buffer.concat(chunks)))
    request.on('error', reject)
  })
}

/** Undefined for an empty body. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  const body = await readBody(request)
  if (!isUtf8(body)) throw new PkError('encoding', 'The request is not UTF-8 text.')
  return body.length > 0 ? parseJson(new TextDecoder().decode(body), 'The request') : undefined
}
