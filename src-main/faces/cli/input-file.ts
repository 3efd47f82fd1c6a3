import { PkError } from '../../base/errors'
import { decodeExactly, readBytes, tooLarge } from '../../base/files/read'
import { MAX_JSON_BYTES } from '../../base/limits'

const STANDARD_INPUT = 'Standard input'

/** The text of a file named on the command line, or of standard input for `-`. */
export async function readInputText(file: string): Promise<string> {
  if (file === '-') return decodeExactly(await readStandardInput(), STANDARD_INPUT).text
  const bytes = readBytes(file, file)
  if (!bytes) throw new PkError('not-found', `${file} does not exist.`, { file })
  return decodeExactly(bytes, file).text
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
