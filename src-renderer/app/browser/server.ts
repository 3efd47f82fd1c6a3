import { promiseTimeout } from '@vueuse/core'
import { causeOf, PkError, toFailure, type Result } from '../../../src-main/base/errors'
import type { StudioEvent } from '../../../src-main/studio/contract'
import { dismissToast, showToast } from '../toasts'
import { t } from './messages'

const RETRY_MS = 1000

const authorization = `Bearer ${new URLSearchParams(location.search).get('token') ?? ''}`

async function ask(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...init, headers: { authorization } })
  if (response.ok) return response
  if (response.status === 401) throw new PkError('refused', t('restarted'))
  const { error } = (await response.json()) as { error: string }
  throw new PkError(response.status === 413 ? 'limit' : 'io', error)
}

function explained(error: unknown): PkError {
  return error instanceof PkError ? error : new PkError('io', t('unreachable'))
}

/** One of the requests that `pk serve` answers. It never rejects. */
export async function post<O>(name: string, input?: unknown): Promise<Result<O>> {
  try {
    const response = await ask(`/api/studio/${name}`, { method: 'POST', body: JSON.stringify(input) })
    return (await response.json()) as Result<O>
  } catch (error) {
    return { ok: false, error: toFailure(explained(error)) }
  }
}

async function readEvents(signal: AbortSignal, listener: (event: StudioEvent) => void): Promise<never> {
  const { body } = await ask('/api/events', { signal })
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
  let unfinished = ''
  for (;;) {
    const chunk = await reader?.read()
    if (!chunk || chunk.done) throw new Error('The stream ended.')
    const lines = (unfinished + chunk.value).split('\n')
    unfinished = lines.pop() ?? ''
    for (const line of lines) listener(JSON.parse(line) as StudioEvent)
  }
}

/**
 * Follows the server's events, and says so while it cannot. A hidden tab lets its connection go, because a browser
 * allows one server only six; the server brings each new connection up to date.
 */
export function followEvents(listener: (event: StudioEvent) => void): void {
  let connection = new AbortController()
  let warning: { id: number; message: string } | undefined

  function warn(message?: string): void {
    if (message === warning?.message) return
    if (warning) dismissToast(warning.id)
    warning = message ? { id: showToast(message, { tone: 'error' }), message } : undefined
  }

  async function keepReading(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const error = await readEvents(signal, (event) => {
        warn()
        listener(event)
      }).catch(explained)
      if (connection.signal !== signal || document.hidden) return
      warn(causeOf(error))
      // This page's token will never be right again.
      if (error.code === 'refused') return
      await promiseTimeout(RETRY_MS)
    }
  }

  function followWhileVisible(): void {
    connection.abort()
    connection = new AbortController()
    if (!document.hidden) void keepReading(connection.signal)
  }

  document.addEventListener('visibilitychange', followWhileVisible)
  followWhileVisible()
}
