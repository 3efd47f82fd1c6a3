import type { ServerResponse } from 'node:http'
import type { StudioEvent } from '../../studio/contract'
import type { Studio } from '../../studio/studio'
import { UnheardNotices } from '../../studio/unheard-notices'

/** Sends the studio's events to every open page, one JSON object to a line. */
export class EventStreams {
  private readonly open = new Set<ServerResponse>()
  private readonly unheard = new UnheardNotices()

  emit(event: StudioEvent): void {
    if (this.open.size === 0) this.unheard.keep(event)
    for (const response of this.open) send(response, event)
  }

  /** A page may have missed anything before it listens, so each stream starts by saying that everything changed. */
  async add(response: ServerResponse, studio: Studio): Promise<void> {
    response.writeHead(200, { 'content-type': 'application/x-ndjson' }).flushHeaders()
    this.open.add(response)
    response.on('close', () => this.open.delete(response))
    const { projects } = await studio.list()
    send(response, { kind: 'projects', projects, activeId: null })
    for (const { id } of projects) send(response, { kind: 'changed', projectId: id, paths: [] })
    for (const notice of this.unheard.take()) send(response, notice)
  }
}

function send(response: ServerResponse, event: StudioEvent): void {
  response.write(`${JSON.stringify(event)}\n`)
}
