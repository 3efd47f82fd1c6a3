import { PkError } from '../../base/errors'
import { findSecrets } from '../../base/secrets/secrets'
import { decodeText } from '../../base/text/encoding'
import { positionsIn } from '../../base/text/positions'
import type { ChangeSet } from './change-set'

const textOf = (bytes: Buffer | null): string => (bytes ? decodeText(bytes).text : '')

/** Throws if the change adds a secret. One that a person left in a file does not block moving or extending that file. */
export async function refuseNewSecrets({ files }: ChangeSet): Promise<void> {
  let known: Set<string> | undefined
  for (const { path, after } of files) {
    const text = textOf(after)
    for (const secret of await findSecrets(text)) {
      known ??= await secretsIn(files.map(({ before }) => textOf(before)))
      if (known.has(text.slice(secret.start, secret.end))) continue
      const { line } = positionsIn(text)(secret)
      throw new PkError(
        'secret',
        `Line ${line} of ${path} would hold what looks like a secret (${secret.kind}), so nothing was written. ` +
          'Say where the secret is kept, and leave its value out.',
        { file: path, line },
      )
    }
  }
}

async function secretsIn(texts: string[]): Promise<Set<string>> {
  const values = new Set<string>()
  for (const text of texts) {
    for (const { start, end } of await findSecrets(text)) values.add(text.slice(start, end))
  }
  return values
}
