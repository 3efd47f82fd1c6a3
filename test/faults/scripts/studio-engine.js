// Relays requests to the built engine thread, as the studio's main process does.
import { Worker } from 'node:worker_threads'

const worker = new Worker(new URL('../../../out/main/engine-worker.js', import.meta.url))
worker.on('message', (message) => 'result' in message && process.send(message))
process.on('message', (request) => worker.postMessage(request))
process.on('disconnect', () => process.exit())
