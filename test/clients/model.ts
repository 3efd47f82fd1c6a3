import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export interface ToolCall {
  name: string
  namespace?: string
  args: object
}

/** What the model does in one reply: speak, or call a tool. */
type Reply = string | ToolCall
/** A function runs while the client waits for the reply. */
export type Step = Reply | (() => Reply | Promise<Reply>)

export interface Dialect {
  /** Clients also ask for titles, summaries and token counts, which must not use up the script. */
  isTurn(url: string, body: Record<string, unknown>): boolean
  /** The server-sent events of one reply. */
  events(reply: Reply, id: string): Record<string, unknown>[]
}

/** Every string of a conversation, so that a test need not know where a client puts what. */
function stringsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsOf) : []
}

/** A model on loopback that follows a script, and keeps what it was sent. */
export async function startModel(dialect: Dialect) {
  let script: Step[] = []
  let requests: string[] = []
  let subagent: { parentPrompt: string; script: Step[]; requests: string[] } | undefined
  let count = 0
  const bodies: Record<string, unknown>[] = []

  const server = createServer(async (request, response) => {
    const body = JSON.parse((await readText(request)) || '{}')
    bodies.push(body)
    let reply: Reply = 'Done.'
    if (dialect.isTurn(request.url ?? '', body)) {
      const text = stringsOf(body.messages ?? body.input ?? body.contents).join('\n')
      const agent = subagent && !text.includes(subagent.parentPrompt) ? subagent : { script, requests }
      agent.requests.push(text)
      const step = agent.script.shift() ?? reply
      reply = typeof step === 'function' ? await step() : step
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of dialect.events(reply, `${++count}`)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
    }
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Every request as it was sent, whether a turn or not. */
    bodies,
    /** Returns the list that the requests of this script will fill. */
    follow(steps: Step[]) {
      script = [...steps]
      return (requests = [])
    },
    /** The same for a subagent, which may run beside its parent. Its requests are those without the parent's prompt. */
    followInSubagent(parentPrompt: string, steps: Step[]) {
      subagent = { parentPrompt, script: [...steps], requests: [] }
      return subagent.requests
    },
  }
}
