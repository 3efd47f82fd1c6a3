import { parentPort } from 'node:worker_threads'
import { readBatch, type Batch } from './read-for-index'

/** Answers go back in the order of the batches, which is how the other thread tells them apart. */
let reading = Promise.resolve()
parentPort?.on('message', (batch: Batch) => {
  reading = reading.then(async () => parentPort?.postMessage(await readBatch(batch)))
})
