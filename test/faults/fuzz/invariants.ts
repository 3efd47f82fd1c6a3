import assert from 'node:assert/strict'
import { PkError } from '../../../src-main/base/errors'
import { decodeText } from '../../../src-main/base/text/encoding'
import { LINE_BREAK, toLf } from '../../../src-main/base/text/positions'
import { setFields, writtenFields } from '../../../src-main/notes/front-matter/edit'
import { readFrontMatter } from '../../../src-main/notes/front-matter/read'
import type { Data } from '../../../src-main/notes/front-matter/tree'

/** Every `start`, `end` and `line`, at any depth of a result, lies in the text. */
export function placesAreInRange(text: string, result: unknown) {
  const lineCount = text.split(LINE_BREAK).length
  JSON.stringify(result, (_key, value: unknown) => {
    const { start, end, line } = Object(value) as Record<string, unknown>
    if (typeof start === 'number' && typeof end === 'number') {
      assert(start >= 0 && start <= end && end <= text.length, `${start} to ${end} is no span of the text`)
    }
    if (typeof line === 'number') assert(line >= 1 && line <= lineCount, `The text has no line ${line}`)
    return value
  })
}

const OFFSETS = ['start', 'end', 'bodyStart', 'valueStart', 'afterColon', 'offset']

/** A file saved with CRLF and a byte order mark gives the same as with LF, offsets apart. */
export async function readsAlikeFromWindows(text: string, read: (text: string) => unknown) {
  const meaning = async (file: string) =>
    JSON.stringify(
      await read(decodeText(Buffer.from(file)).text),
      (key, value: unknown) => (OFFSETS.includes(key) ? undefined : typeof value === 'string' ? toLf(value) : value),
      1,
    )
  const plain = toLf(text).replace(/^\ufeff+/, '')
  // Without a mark, a NUL is a sign of UTF-16 or of a binary file.
  if (plain.includes('\0')) return
  assert.equal(await meaning(`\ufeff${plain.replaceAll('\n', '\r\n')}`), await meaning(plain))
}

/** Each field in turn is set or removed. The edit is refused, or reads back and leaves the rest alone. */
export function editsChangeOneField(text: string) {
  const before = writtenFields(text)
  const body = text.slice(readFrontMatter(text).block?.bodyStart ?? 0)
  // A piece of the damaged text is a value full of signs.
  const words = `a${text.slice(text.length / 4, text.length / 4 + 12)}`
  const values: (Data | undefined)[] = [words, ['vue', words], [{ path: words }], undefined]
  for (const [n, key] of [...Object.keys(before), 'added'].entries()) {
    const value = values[(n + text.length) % values.length]
    let edited
    try {
      edited = setFields(text, { [key]: value })
    } catch (error) {
      if (error instanceof PkError) continue
      throw error
    }
    const edit = `Setting ${JSON.stringify(key)} to ${JSON.stringify(value)} gave ${JSON.stringify(edited)}`
    const wanted = Object.entries({ ...before, [key]: value }).filter(([, kept]) => kept !== undefined)
    assert.deepEqual(writtenFields(edited), Object.fromEntries(wanted), edit)
    if (edited !== text) assert(edited.endsWith(body), edit)
  }
}
