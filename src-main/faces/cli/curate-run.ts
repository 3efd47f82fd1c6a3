import { PkError } from '../../base/errors'
import type { ClientId } from '../../clients/clients'
import { call } from '../../operations/dispatch'
import type { Input } from '../../operations/table'
import { clientAsker } from '../../subjects/curate/run/ask-client'
import { describeRun, runBatches } from '../../subjects/curate/run/run-batches'
import { textFlag } from './arguments'
import type { Invocation, Outcome } from './command'

const USUAL_TIMEOUT_SECONDS = 600
const MAX_TIMEOUT_SECONDS = 86_400
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** `pk curate --run`. */
export async function runCurating(
  invocation: Invocation,
  client: ClientId,
  paging: Input<'curateBatch'>,
): Promise<Outcome> {
  if (textFlag(invocation, 'input') !== undefined || invocation.options.dryRun)
    throw new PkError('usage', '--run stores each answer as it comes, so it does not go with --input or --dry-run.')
  const timeoutSeconds = Number(textFlag(invocation, 'timeout') ?? USUAL_TIMEOUT_SECONDS)
  if (!Number.isInteger(timeoutSeconds) || timeoutSeconds < 1 || timeoutSeconds > MAX_TIMEOUT_SECONDS)
    throw new PkError('usage', `--timeout takes a whole number of seconds, from 1 to ${MAX_TIMEOUT_SECONDS}.`)

  const project = await invocation.project()
  const stopping = new AbortController()
  // The listeners stay, because Ctrl+C arrives twice when npm or the launcher passes it on.
  for (const signal of STOP_SIGNALS) process.on(signal, () => stopping.abort())
  const actor = { kind: 'agent', name: client } as const
  const json = await runBatches(
    {
      ask: clientAsker(client, project.root, { timeoutSeconds, signal: stopping.signal }),
      batch: (input) => invocation.call('curateBatch', input),
      curate: (entries, dryRun) => call(project, 'curate', { entries }, { face: 'cli', actor, dryRun }),
      progress: (line) => void process.stderr.write(`${line}\n`),
    },
    paging,
  )
  return { json, text: () => describeRun(json) }
}
