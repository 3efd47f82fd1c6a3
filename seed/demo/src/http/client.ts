import { AppError } from '../errors'
import { withRetry } from './retry'

export class HttpClient {
  readonly baseUrl: string

  constructor(baseUrl: string) {
    this.baseUrl = baseUrl
  }

  post(path: string, body: unknown, idempotencyKey?: string): Promise<unknown> {
    return withRetry(idempotencyKey ? 3 : 1, async () => {
      const response = await fetch(new URL(path, this.baseUrl), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(idempotencyKey && { 'idempotency-key': idempotencyKey }) },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(8000),
      })
      if (response.ok) return response.json()
      const temporary = response.status >= 500 || response.status === 429
      throw new AppError(temporary ? 'upstream-unavailable' : 'upstream-refused', `${path} answered ${response.status}`)
    })
  }
}
