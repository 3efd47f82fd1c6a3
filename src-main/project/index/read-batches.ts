import { availableParallelism } from 'node:os'
import type * as WorkerThreads from 'node:worker_threads'
import { resourcePath } from '../../base/resources'
import { indexBuild } from './build'
import type { IndexedFile } from './documents'
import { readBatch, type Batch } from './read-for-index'

/** Below this, a second thread spends longer starting than it saves. */
const FEWEST_TO_SHARE = 8
/** Enough that the helper has work while this thread reads and stores a batch of its own. */
const AHEAD = 3
/** By default, its space for new objects would grow to over 100 MB. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 }

/** Loaded only when needed, because a prompt after an edit comes through here too. */
const threads = (): typeof WorkerThreads => process.getBuiltinModule('node:worker_threads')

/** The script of a thread to share the work with, if that pays. In the studio, one core is left to the window. */
export function helperFor(batches: Batch[]): string | undefined {
  if (batches.length < FEWEST_TO_SHARE) return undefined
  const hasSpareCore = availableParallelism() > (threads().isMainThread ? 1 : 2)
  return hasSpareCore ? resourcePath('out', 'main', `index-worker-${indexBuild}.js`) : undefined
}

/** Each batch once, in no set order. Those that a failing helper leaves are read in this thread. */
export async function* readBatches(batches: Batch[], helperScript?: string): AsyncGenerator<IndexedFile[]> {
  const unread = batches.toReversed()
  const lent: Batch[] = []
  const returned: IndexedFile[][] = []
  let wake = (): void => undefined
  let helper = helperScript === undefined ? undefined : start(helperScript)
  helper
    ?.on('message', (files: IndexedFile[]) => {
      lent.shift()
      returned.push(files)
      wake()
    })
    .on('exit', () => {
      helper = undefined
      unread.push(...lent.splice(0))
      wake()
    })
  // A fast helper must not fill the memory with answers, nor a slow one hold all of the last batches.
  const mayLend = (): boolean => lent.length < AHEAD && returned.length < AHEAD && lent.length <= unread.length

  try {
    while (unread.length + lent.length + returned.length > 0) {
      while (helper && mayLend()) {
        const batch = unread.pop()
        if (!batch) break
        lent.push(batch)
        helper.postMessage(batch)
      }
      const ready = returned.shift()
      const own = ready ? undefined : unread.pop()
      if (ready) yield ready
      else if (own) yield await readBatch(own)
      else await new Promise<void>((resolve) => (wake = resolve))
    }
  } finally {
    void helper?.terminate()
  }
}

function start(script: string): WorkerThreads.Worker | undefined {
  try {
    // An error is followed by an exit.
    return new (threads().Worker)(script, { resourceLimits }).on('error', () => undefined)
  } catch {
    // The system may allow no more threads.
    return undefined
  }
}
