import { paragraphs, section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'

export async function rename(invocation: Invocation): Promise<Outcome> {
  const [id = '', newId = ''] = invocation.args
  const json = await invocation.call('rename', { id, newId })
  const text = (): string =>
    paragraphs(
      `${id} → ${newId} (${json.path})`,
      section('Relations and links updated in', json.updated),
      section('Not UTF-8, so still naming the old id', json.skipped),
    )
  return { json, text }
}
