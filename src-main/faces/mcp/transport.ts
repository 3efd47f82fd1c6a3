import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { withinLimits } from './request-limits'

const PARENT_CHECK_MS = 250
const INVALID_REQUEST = -32600

/** The SDK's transport drops the requests in flight when its input ends. This one answers them first. */
export class DrainingTransport extends StdioServerTransport {
  private readonly unanswered = new Set<RequestId>()
  private onDrained: (() => void) | undefined

  constructor() {
    const requests = withinLimits((id, message) => {
      this.send({ jsonrpc: '2.0', id, error: { code: INVALID_REQUEST, message } }).catch(() => undefined)
    })
    super(process.stdin.pipe(requests, { end: false }))
  }

  override async start(): Promise<void> {
    const deliver = this.onmessage
    this.onmessage = (message) => {
      if ('method' in message && 'id' in message) this.unanswered.add(message.id)
      // A cancelled request gets no answer.
      if ('method' in message && message.method === 'notifications/cancelled')
        this.unanswered.delete(message.params?.requestId as RequestId)
      deliver?.(message)
    }
    await super.start()
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    await super.send(message)
    if (!('method' in message) && message.id !== undefined) this.unanswered.delete(message.id)
    if (this.unanswered.size === 0) this.onDrained?.()
  }

  drained(): Promise<void> {
    return new Promise((resolve) => {
      this.onDrained = resolve
      // The last bytes may still be on their way through the pipe.
      setImmediate(() => {
        if (this.unanswered.size === 0) resolve()
      })
    })
  }

  /** Standard input ended, output broke, or the parent died and left its end of the pipe to another process. */
  clientGone(): Promise<void> {
    const parent = process.ppid
    return new Promise((resolve) => {
      const closed = this.onclose
      this.onclose = () => {
        closed?.()
        resolve()
      }
      for (const event of ['end', 'close', 'error'])
        process.stdin.once(event, () => {
          resolve()
        })
      setInterval(() => {
        if (process.ppid !== parent) resolve()
      }, PARENT_CHECK_MS).unref()
    })
  }
}
