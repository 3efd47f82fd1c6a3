import { localDay } from '../../base/text/dates'
import { parseJson, writeJson } from '../../base/text/json'
import { unique } from '../../base/text/order'
import { USAGE_FILE } from '../../notes/layout'
import { readUsageIndex, writtenUsage } from '../../notes/vault/state-files'
import { NO_USAGE } from '../../notes/vault/usage'
import type { Planned, WriteContext } from '../define'
import { preflightTask, withDriftLabels, type Preflight, type PreflightRequest } from '../retrieval/preflight'
import type { RecordingContext } from './recording'

/** Adds one hit to each note in `usage-index.json`. Everything else in the file stays, whoever wrote it. */
function planHits({ project, draft, now }: RecordingContext, ids: string[]): void {
  if (ids.length === 0) return
  const file = project.inVault(USAGE_FILE)
  const source = draft.read(file) ?? '{}'
  const counts = new Map(Object.entries(readUsageIndex(source, file)))
  const written = writtenUsage(source, file)
  const entries = { ...written }
  for (const id of ids) {
    const stored = counts.get(id)
    const preflight_hits = (stored?.preflight_hits ?? 0) + 1
    entries[id] = Object.assign({}, stored ? written[id] : NO_USAGE, { preflight_hits, last_hit_at: localDay(now) })
  }
  const whole = parseJson(source, file) as object
  const isWrapped = 'entries' in whole && !counts.has('entries')
  const text = writeJson(isWrapped ? { ...whole, entries } : entries)
  draft.write(file, source.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}

export async function recordHits(
  context: WriteContext,
  request: PreflightRequest,
): Promise<Planned<Preflight & { recordedHits: string[] }>> {
  const answer = await withDriftLabels(context.project, await preflightTask(context.project, request))
  const rules = answer.matchedRules.filter(({ passage }) => !passage)
  const returned = [...answer.matchedPractices, ...answer.recommendedOptions, ...rules]
  const recordedHits = unique(returned.map(({ id }) => id))
  planHits(context, recordedHits)
  const summary = 'Record preflight hits'
  const log = { action: 'pk:preflight', summary, details: { recordedHits } }
  return { result: { ...answer, recordedHits }, change: context.draft.finish(summary, { log }) }
}
