import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { isBadInput, PkError, toFailure } from '../../base/errors'
import type { ProjectEntry, ServerRequests } from '../../studio/contract'
import { pageFile } from '../../studio/page'
import {
  editorLink,
  editorPlaceSchema,
  handler,
  noInput,
  studioHandlers,
  type Handler,
  type Handlers,
} from '../../studio/requests'
import type { Studio } from '../../studio/studio'
import { refuseStranger, refuseWithoutToken } from './access'
import type { EventStreams } from './event-streams'
import { govern, GOVERNANCE_ROUTES } from './governance'
import { jsonReply, readJson, refusal, wrongMethod, type Reply } from './http'
import { vaultFile } from './vault-file'

/** Unless a reply says otherwise, it is text that nothing may run, keep or embed. */
const DEFAULT_HEADERS = new Map([
  ['content-type', 'text/plain; charset=utf-8'],
  ['content-security-policy', "default-src 'none'; frame-ancestors 'none'; sandbox"],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['cross-origin-opener-policy', 'same-origin'],
  // The page's address holds the token.
  ['referrer-policy', 'no-referrer'],
])

export interface Site {
  studio: Studio
  streams: EventStreams
  token: string
  /** The renderer's build. */
  pageFolder: string
}

type Post = (body: unknown) => Promise<Reply>

/** The project that the server was started on. */
async function firstProject(studio: Studio): Promise<ProjectEntry> {
  const [first] = (await studio.list()).projects
  if (!first) throw new PkError('no-project', 'No project is open.')
  return first
}

function postRoutes(studio: Studio): Map<string, Post> {
  const own: Handlers<ServerRequests> = {
    editorLink: handler(editorPlaceSchema, (place) => editorLink(studio, place)),
    rescan: handler(noInput, () => studio.rescan()),
  }
  const routes = new Map<string, Post>()
  for (const [name, handle] of Object.entries<Handler>({ ...studioHandlers(studio), ...own })) {
    routes.set(`/api/studio/${name}`, async (body) => jsonReply(await handle(body)))
  }
  for (const [route, name] of Object.entries(GOVERNANCE_ROUTES)) {
    routes.set(`/api/governance/${route}`, async (body) => govern(studio, (await firstProject(studio)).id, name, body))
  }
  return routes
}

function failureReply(error: unknown): Reply {
  const failure = toFailure(error)
  return refusal(failure.code === 'limit' ? 413 : isBadInput(failure) ? 400 : 500, failure.message)
}

export function answering({ studio, streams, token, pageFolder }: Site): RequestListener {
  const posts = postRoutes(studio)

  /** Undefined once the response has become an event stream. */
  async function route(request: IncomingMessage, response: ServerResponse): Promise<Reply | undefined> {
    const url = URL.parse(`http://localhost${request.url ?? ''}`)
    if (!url) return refusal(400, 'The address is not a path.')
    const { pathname } = url
    const reads = request.method === 'GET' || request.method === 'HEAD'
    const built = reads ? await pageFile(pageFolder, pathname) : undefined
    // Scripts and styles are the same for every user, and a browser asks for them without the token.
    const refused = built && pathname !== '/' ? undefined : refuseWithoutToken(request, url, token)
    if (refused) return refused
    if (built) return { status: 200, ...built }

    const post = posts.get(pathname)
    if (post) return request.method === 'POST' ? post(await readJson(request)) : wrongMethod('POST')
    if (pathname === '/api/events') {
      return request.method === 'GET' ? void (await streams.add(response, studio)) : wrongMethod('GET')
    }
    if (pathname.startsWith('/api/')) return refusal(404, 'There is no such route.')
    return reads ? vaultFile((await firstProject(studio)).folder, pathname) : wrongMethod('GET, HEAD')
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(DEFAULT_HEADERS)
    const reply = refuseStranger(request) ?? (await route(request, response).catch(failureReply))
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body)
  }

  return (request, response) => void answer(request, response).catch(() => response.destroy())
}
