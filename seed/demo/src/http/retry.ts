import { setTimeout as sleep } from 'node:timers/promises'
import { AppError } from '../errors'

export function backoffDelay(attempt: number): number {
  return Math.random() * Math.min(4000, 250 * 2 ** attempt)
}

export async function withRetry<T>(attempts: number, call: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call()
    } catch (error) {
      const refused = error instanceof AppError && error.code === 'upstream-refused'
      if (refused || attempt >= attempts) throw error
      await sleep(backoffDelay(attempt))
    }
  }
}
