import { count, paragraphs, section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'

export async function status(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('status', {})
  const vault = `Vault: ${json.stableNodes} stable and ${json.incubatingNodes} incubating notes`
  const memory = `Memory: ${count(json.journalEntries, 'journal entry', 'journal entries')}, ${count(json.decisions, 'decision')}`
  const text = (): string =>
    paragraphs(
      [`${json.projectTitle} (${json.projectRoot})`, json.hasVault && vault, json.hasMemory && memory]
        .filter(Boolean)
        .join('\n'),
      section(
        'Latest sessions',
        json.recentSessions.map(({ date, title }) => `${date ?? 'undated'}  ${title}`),
      ),
      section('Recommended options', json.recommendedOptions),
      json.graphDirty && json.lastGraphBuildAt && 'The graph files are out of date. Run "pk graph".',
      section(
        'Broken notes',
        json.brokenNotes.map(({ file, line, message }) => `${file}:${line}  ${message}`),
      ),
    )
  return { json, text }
}
