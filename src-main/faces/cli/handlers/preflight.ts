import { existsSync, realpathSync } from 'node:fs'
import { PkError } from '../../../base/errors'
import { clientFlag, listFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { describePreflight } from '../../../subjects/retrieval/text'

export async function preflight(invocation: Invocation): Promise<Outcome> {
  const task = invocation.args.join(' ')
  // A file that is not under the working directory is taken as relative to the project.
  const files = listFlag(invocation, 'file').map((file) => (existsSync(file) ? realpathSync(file) : file))
  if (invocation.args.length === 0 && files.length === 0) {
    throw new PkError('usage', 'Missing task. Describe it in words, or name a file with --file.')
  }
  const json = await invocation.call(invocation.flags.recordHits ? 'recordHits' : 'preflight', {
    task,
    files,
    client: clientFlag(invocation),
  })
  return { json, text: () => describePreflight(json) }
}
