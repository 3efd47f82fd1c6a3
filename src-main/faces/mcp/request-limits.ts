import { Transform } from 'node:stream'
import type { RequestId } from '@modelcontextprotocol/server'
import { tooLarge } from '../../base/files/read'
import { MAX_JSON_BYTES } from '../../base/limits'
import { isNestedTooDeeply, nestedTooDeeply } from '../../base/text/json'

const NAME = 'The request'
const LINE_FEED = 0x0a
const EDGE_BYTES = 1024
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\\p{Cc}]*")`
const ID_BEFORE_PARAMS = new RegExp(String.raw`^\s*\{[^{]*?${ID}`, 'u')
const ID_AFTER_PARAMS = new RegExp(String.raw`${ID}[^{}]*\}\s*$`, 'u')

/** Passes on the lines that are within the limits. Given a longer one, the SDK would close the connection. */
export function withinLimits(refuse: (id: RequestId | undefined, message: string) => void): Transform {
  let parts: Buffer[] = []
  let size = 0
  let tail = Buffer.alloc(0)

  function add(part: Buffer): void {
    if (size <= MAX_JSON_BYTES) parts.push(part)
    size += part.length
    tail = Buffer.concat([tail, part.subarray(-EDGE_BYTES)]).subarray(-EDGE_BYTES)
  }

  function endLine(stream: Transform): void {
    const line = Buffer.concat(parts)
    const isLong = size > MAX_JSON_BYTES
    if (isLong || isNestedTooDeeply(line.toString())) {
      const [, id] =
        ID_BEFORE_PARAMS.exec(line.toString('utf8', 0, EDGE_BYTES)) ?? ID_AFTER_PARAMS.exec(tail.toString()) ?? []
      const { message } = isLong ? tooLarge(NAME, MAX_JSON_BYTES) : nestedTooDeeply(NAME)
      refuse(id?.startsWith('"') ? id.slice(1, -1) : id ? Number(id) : undefined, message)
    } else stream.push(line)
    parts = []
    size = 0
  }

  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0; start < chunk.length;) {
        const end = chunk.indexOf(LINE_FEED, start) + 1
        add(chunk.subarray(start, end || chunk.length))
        if (end) endLine(this)
        start = end || chunk.length
      }
      done()
    },
  })
}
