import { PkError } from '../../../src-main/base/errors'
import { placesAreInRange, readsAlikeFromWindows } from './invariants'
import { TARGETS } from './targets'

export interface Job {
  target: string
  text: string
  /** Leaves out the invariants, for a long text whose cost is the question. */
  readOnly?: boolean
}

export interface Outcome {
  cpuMs: number
  failure?: string
}

async function run({ target, text, readOnly }: Job) {
  const { read, check } = TARGETS[target]
  const result = await read(text)
  if (readOnly) return
  placesAreInRange(text, result)
  check?.(text)
  await readsAlikeFromWindows(text, read)
}

async function outcomeOf(job: Job): Promise<Outcome> {
  const before = process.threadCpuUsage()
  const failure = await run(job).then(
    () => undefined,
    (error: unknown) => (error instanceof PkError ? undefined : (error as Error).stack),
  )
  const { user, system } = process.threadCpuUsage(before)
  return { cpuMs: (user + system) / 1000, failure }
}

process.on('message', (job: Job) => {
  void outcomeOf(job).then((outcome) => process.send?.(outcome))
})
