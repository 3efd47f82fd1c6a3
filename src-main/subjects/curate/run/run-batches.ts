import { PkError } from '../../../base/errors'
import { maskSecretsIn } from '../../../base/secrets/secrets'
import { unique } from '../../../base/text/order'
import { count, paragraphs } from '../../../base/text/words'
import type { Written } from '../../define'
import type { Curated } from '../apply'
import type { Batch } from '../batch'
import { describeCurated } from '../text'
import { answerBatch } from './answer-batch'
import type { Ask } from './ask-client'
import { idOf } from './find-entries'

interface Paging {
  limit?: number
  after?: string
}

/** What a face lends the run. Each call is an operation of its own, so no lock is held while the model thinks. */
export interface Runner {
  ask: Ask
  batch(paging: Paging): Promise<Batch>
  /** As an agent. */
  curate(entries: unknown[], dryRun: boolean): Promise<Curated & Written>
  progress(line: string): void
}

/** The sum of all batches. `change` and `proposal` are the last of theirs. */
export interface CuratedRun extends Curated, Written {
  proposals: string[]
  /** How many passages and notes still lack triggers. */
  remaining: number
}

/** A model that has stopped giving entries is not asked for all the batches that are left. */
const MAX_FRUITLESS = 3

/** Goes through what lacks triggers once. Each batch is applied as it comes, so another run begins where this stops. */
export async function runBatches(runner: Runner, { limit, after }: Paging): Promise<CuratedRun> {
  const results: (Curated & Written)[] = []
  const warnings: string[] = []
  let [strays, fruitless] = [0, 0]
  try {
    for (let place = after; ;) {
      const batch = await runner.batch({ limit, after: place })
      warnings.push(...batch.warnings)
      if (batch.pending.length === 0) break
      const say = (text: string): void => runner.progress(`Batch ${results.length + 1}: ${text}`)
      say(`asking for ${batch.pending.length}, with ${batch.remaining} after them.`)
      const { entries, refusals, failure } = await answerBatch(batch, {
        ask: runner.ask,
        tryOut: async (tried) => (await runner.curate(tried, true)).warnings,
        onRevise: (ids) => say(`asking again for ${ids.length}.`),
      })
      const result = await runner.curate(entries, false)
      say(`${result.applied} applied, ${result.proposed} proposed, ${result.refused + refusals.length} refused.`)
      results.push(result)
      if (failure) throw failure

      const omitted = batch.pending.filter(({ id }) => !entries.map(idOf).includes(id))
      strays += refusals.length
      warnings.push(
        ...(await maskSecretsIn(refusals)),
        ...omitted.map(({ id, source, line }) => `${id} (${source}:${line}): The model gave no entry for it.`),
        ...result.warnings,
      )
      if (!batch.next) break
      place = batch.next
      fruitless = entries.length > 0 ? 0 : fruitless + 1
      if (fruitless === MAX_FRUITLESS)
        throw new PkError('io', `The model gave no entry for ${fruitless} batches in a row.`)
    }
  } catch (error) {
    const kept = sum(results, 'applied') + sum(results, 'proposed')
    if (!(error instanceof PkError) || kept === 0) throw error
    const advice = `What is done is kept (${count(kept, 'entry', 'entries')}). Run the command again for the rest.`
    throw new PkError(error.code, `${error.message.trimEnd()}\n${advice}`, error.place)
  }

  const left = await runner.batch({ limit: 1 })
  const proposals = unique(results.flatMap(({ proposal }) => proposal || []))
  return {
    applied: sum(results, 'applied'),
    proposed: sum(results, 'proposed'),
    refused: sum(results, 'refused') + strays,
    proposal: proposals.at(-1) ?? null,
    proposals,
    warnings: unique(warnings),
    backtest: results.flatMap(({ backtest }) => backtest).sort((a, b) => b.rate - a.rate),
    remaining: left.pending.length + left.remaining,
    change: results.findLast(({ change }) => change)?.change ?? null,
    dryRun: false,
  }
}

function sum(results: Curated[], key: 'applied' | 'proposed' | 'refused'): number {
  return results.reduce((total, result) => total + result[key], 0)
}

export function describeRun(run: CuratedRun): string {
  return paragraphs(
    describeCurated({ ...run, proposal: run.proposals.join(', ') }),
    run.remaining > 0
      ? `Still without triggers: ${run.remaining}. "pk curate" lists them.`
      : 'Nothing is left to curate.',
    run.change && 'Each batch is a change of its own. The command below takes back the last.',
  )
}
