import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { paragraphs, section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'

export async function graph(invocation: Invocation): Promise<Outcome> {
  const { dryRun = false, actor } = invocation.options
  // An agent may not edit stable notes, so it gets the generated files alone.
  const links = actor?.kind === 'agent' ? undefined : await invocation.call('refreshLinks', {})
  const built = await invocation.call('graph', { preview: dryRun })
  const page = pathToFileURL(join((await invocation.project()).knowledgeRoot, built.output.html))
  const text = (): string =>
    paragraphs(
      section(dryRun ? 'Would write' : 'Wrote', built.written) || 'The generated files are up to date.',
      section('Left alone, because pk did not write them', built.kept),
      section(dryRun ? 'Would refresh Links in' : 'Refreshed Links in', links?.relinked ?? []),
      !dryRun && `Open ${page.href}`,
    )
  return { json: { ...built, relinked: [], change: null, dryRun, ...links }, text }
}
