import { PkError } from '../../../base/errors'
import { count, paragraphs, section } from '../../../base/text/words'
import { citationOf } from '../../../notes/evidence/evidence'
import { textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { actionLine } from '../format/actions'

const NOT_FOUND = 'Not found, and so not tracked'

export async function verify(invocation: Invocation): Promise<Outcome> {
  const [reason, verifiedAt] = [textFlag(invocation, 'reason'), textFlag(invocation, 'date')]
  if (invocation.flags.all) {
    if (invocation.args.length || reason || verifiedAt)
      throw new PkError('usage', '--all takes no id, --reason or --date.')
    return verifyAll(invocation)
  }
  const [id] = invocation.args
  if (id === undefined) throw new PkError('usage', 'Missing id. Usage: pk verify [root] <id>, or pk verify --all')
  const json = await invocation.call('verify', { id, reason, verifiedAt })
  return { json, text: () => paragraphs(actionLine(json.action), section(NOT_FOUND, json.action.not_found ?? [])) }
}

async function verifyAll(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('verifyAll', {})
  const notes = new Set(json.started.map(({ node_id }) => node_id))
  const started = `Started tracking ${count(json.started.length, 'citation')} in ${count(notes.size, 'note')}.`
  const notFound = json.not_found.map(
    ({ node_id, path, symbol }) => `${node_id}: ${citationOf({ path, symbol: symbol ?? undefined })}`,
  )
  return { json, text: () => paragraphs(section(NOT_FOUND, notFound), notes.size ? started : 'Nothing new to track.') }
}
