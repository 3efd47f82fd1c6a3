export type Payload = Record<string, unknown>

const WAIT_MS = 2000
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
  return new Promise((resolve) => {
    let text = ''
    const giveUp = (): void => {
      resolve(undefined)
    }
    // On a busy machine the timer can be due before input that is waiting has been read.
    let last: NodeJS.Immediate | undefined
    const silence = setTimeout(() => (last = setImmediate(giveUp)), WAIT_MS)
    process.stdin.setEncoding('utf8').on('error', giveUp).on('end', giveUp)
    process.stdin.on('data', (chunk: string) => {
      clearImmediate(last)
      silence.refresh()
      text += chunk
      const payload = chunk.trimEnd().endsWith('}') ? asPayload(text) : undefined
      if (payload || text.length > MAX_CHARACTERS) resolve(payload)
    })
  })
}
