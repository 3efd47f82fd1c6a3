import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { parentPort } from 'node:worker_threads'
import { toFailure, type Result } from '../base/errors'
import { cacheFolder } from '../project/index/cache-folder'
import { startEngineHost, type EngineEvent, type EngineHost } from './engine-host'

export interface WorkerRequest {
  id: number
  method: keyof EngineHost
  args: unknown[]
}

export type WorkerMessage = { id: number; result: Result<unknown> } | { event: EngineEvent }

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message)
}

enableCompileCache(join(cacheFolder(), 'compiled'))
const engine = startEngineHost((event) => post({ event }))

async function answer({ id, method, args }: WorkerRequest): Promise<void> {
  try {
    post({ id, result: { ok: true, value: await Reflect.apply(engine[method], engine, args) } })
  } catch (error) {
    post({ id, result: { ok: false, error: toFailure(error) } })
  }
}

parentPort?.on('message', (request: WorkerRequest) => void answer(request))
