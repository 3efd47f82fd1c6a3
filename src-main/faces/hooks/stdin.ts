import { fstatSync, readSync } from 'node:fs'

export type Payload = Record<string, unknown>

const WAIT_MS = 2000
const CHUNK_BYTES = 65_536
/** An edit's payload holds the whole file, twice. */
const MAX_CHARACTERS = 32 * 1024 * 1024

export function asPayload(value: unknown): Payload | undefined {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value.replace(/^\uFEFF/, '')) : value
    return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) ? (parsed as Payload) : undefined
  } catch {
    return undefined
  }
}

/** The first of the values that is a string with something in it. */
export function textOf(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === 'string' && value !== '')
}

/** The JSON object on standard input, as soon as it is whole: a client may never close the pipe. */
export function readPayload(): Promise<Payload | undefined> {
  const bytes = waitingBytes()
  const payload = asPayload(bytes.toString())
  return payload ? Promise.resolve(payload) : awaitPayload(bytes)
}

interface WithBindings {
  binding(name: 'pipe_wrap'): { Pipe: new (type: number) => { open(descriptor: number): number } }
}

/**
 * What has been written already, which is nearly always all. `process.stdin` loads Node's streams and sockets, and
 * that takes as long as the rest of a quiet hook. Only this old binding can make a pipe's read not wait without them.
 * Where it is gone, nothing is read here.
 */
function waitingBytes(): Buffer {
  const chunks: Buffer[] = []
  try {
    const stats = fstatSync(0)
    const isPipe = process.platform !== 'win32' && (stats.isFIFO() || stats.isSocket())
    const neverWaits = isPipe
      ? new ((process as unknown as WithBindings).binding('pipe_wrap').Pipe)(0).open(0) === 0
      : stats.isFile()
    for (let size = 0; neverWaits && size <= MAX_CHARACTERS;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
      const length = readSync(0, chunk)
      chunks.push(chunk.subarray(0, length))
      size += length
      if (length < CHUNK_BYTES) break
    }
  } catch {
    // The rest has yet to be written.
  }
  return Buffer.concat(chunks)
}

function awaitPayload(start: Buffer): Promise<Payload | undefined> {
  return new Promise((resolve) => {
    // A chunk may end inside a character.
    const decoder = new TextDecoder()
    let text = decoder.decode(start, { stream: true })
    const giveUp = (): void => {
      resolve(undefined)
    }
    // On a busy machine the timer can be due before input that is waiting has been read.
    let last: NodeJS.Immediate | undefined
    const silence = setTimeout(() => (last = setImmediate(giveUp)), WAIT_MS)
    process.stdin.on('error', giveUp).on('end', giveUp)
    process.stdin.on('data', (bytes: Buffer) => {
      const chunk = decoder.decode(bytes, { stream: true })
      clearImmediate(last)
      silence.refresh()
      text += chunk
      const payload = chunk.trimEnd().endsWith('}') ? asPayload(text) : undefined
      if (payload || text.length > MAX_CHARACTERS) resolve(payload)
    })
  })
}
