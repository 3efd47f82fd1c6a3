import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { paragraphs, section } from '../../base/text/words'
import type { Rebuilt } from './generated/rebuild'

export function describeGraph(built: Rebuilt & { relinked: string[]; dryRun: boolean }, knowledgeRoot: string): string {
  const { dryRun } = built
  const page = pathToFileURL(join(knowledgeRoot, built.output.html))
  return paragraphs(
    section(dryRun ? 'Would write' : 'Wrote', built.written) || 'The generated files are up to date.',
    section('Left alone, because pk did not write them', built.kept),
    section(dryRun ? 'Would refresh Links in' : 'Refreshed Links in', built.relinked),
    !dryRun && `Open ${page.href}`,
  )
}
