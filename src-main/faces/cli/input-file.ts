import { PkError } from '../../base/errors'
import { decodeExactly, readBytes, tooLarge } from '../../base/files/read'
import { MAX_JSON_BYTES } from '../../base/limits'
import { decodeText } from '../../base/text/encoding'

const STANDARD_INPUT = 'Standard input'

/** The text of a file named on the command line, or of standard input for `-`. */
export async function readInputText(file: string): Promise<string> {
  return decodeExactly(await readInputBytes(file), file === '-' ? STANDARD_INPUT : file).text
}

/** For text that is only searched, such as a diff, where one file in another encoding must not cost all the others. */
export async function readInputLeniently(file: string): Promise<string> {
  return decodeText(await readInputBytes(file)).text
}

async function readInputBytes(file: string): Promise<Buffer> {
  if (file === '-') return readStandardInput()
  const bytes = readBytes(file, file)
  if (!bytes) throw new PkError('not-found', `${file} does not exist.`, { file })
  return bytes
}

async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MAX_JSON_BYTES) throw tooLarge(STANDARD_INPUT, MAX_JSON_BYTES)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
