import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { refusal, type Reply } from './http'

/** With any port, since a tunnel may bring the server to another. No other name is safe from DNS rebinding. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i

/** People arrive here from a bookmark, before any script could tell their language. */
const OPEN_THE_ADDRESS = `Open the whole address that "pk serve" printed. Its token is new on every run.

请打开 "pk serve" 输出的完整地址。其中的令牌每次运行都会更换。

Откройте полный адрес, который вывела команда "pk serve". Токен в нём меняется при каждом запуске.
`

/** Turns away what another site sent, with or without the token. */
export function refuseStranger({ headers: { host = '', origin } }: IncomingMessage): Reply | undefined {
  if (!LOOPBACK_HOST.test(host)) return refusal(403, 'Only requests for 127.0.0.1 or localhost are answered.')
  const isOwn = origin === undefined || origin === `http://${host.toLowerCase()}`
  return isOwn ? undefined : refusal(403, 'Requests from other sites are not answered.')
}

/** The token is never a cookie: a browser would send that to every other server on this machine. */
export function refuseWithoutToken({ headers }: IncomingMessage, url: URL, token: string): Reply | undefined {
  const bearer = /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1]
  const given = Buffer.from(bearer ?? url.searchParams.get('token') ?? '')
  if (given.length === token.length && timingSafeEqual(given, Buffer.from(token))) return undefined
  const reply =
    url.pathname === '/'
      ? { status: 401, body: OPEN_THE_ADDRESS }
      : refusal(401, 'Send the token that "pk serve" printed, as "Authorization: Bearer TOKEN" or "?token=TOKEN".')
  return { ...reply, headers: { ...reply.headers, 'www-authenticate': 'Bearer' } }
}
