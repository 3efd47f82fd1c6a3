import { Worker } from 'node:worker_threads'
import { causeOf, PkError, type Result } from '../base/errors'
import type { EngineEvent, EngineHost } from './engine-host'
import type { WorkerMessage, WorkerRequest } from './engine-worker'

/** An engine that dies this often would only die again; its projects then wait for the user's "Try again". */
const MAX_RESTARTS = 3
/** Indexing would grow V8's space for new objects to over 100 MB, which an idle thread is slow to give back. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 }

/** Hosts the engine in one worker for all projects, so that indexing never stalls the window or the server. */
export function startEngineThread(script: string, emit: (event: EngineEvent) => void): EngineHost {
  const waiting = new Map<number, (result: Result<unknown>) => void>()
  const folders = new Set<string>()
  let worker: Worker | undefined
  let lastId = 0
  let crashes = 0

  function onCrash(error: unknown): void {
    const message = `The engine stopped unexpectedly: ${causeOf(error)}`
    worker = undefined
    for (const settle of waiting.values()) settle({ ok: false, error: { code: 'internal', message } })
    waiting.clear()
    crashes += 1
    for (const folder of folders) {
      emit({ folder, kind: 'notice', message })
      if (crashes <= MAX_RESTARTS) emit({ folder, kind: 'stale' })
    }
    folders.clear()
  }

  function onMessage(message: WorkerMessage): void {
    if ('event' in message) return emit(message.event)
    waiting.get(message.id)?.(message.result)
    waiting.delete(message.id)
  }

  function remote<M extends keyof EngineHost>(method: M): EngineHost[M] {
    const send = async (...args: unknown[]): Promise<unknown> => {
      const request: WorkerRequest = { id: ++lastId, method, args }
      worker ??= new Worker(script, { resourceLimits }).on('message', onMessage).on('error', onCrash)
      worker.postMessage(request)
      const result = await new Promise<Result<unknown>>((settle) => waiting.set(request.id, settle))
      if (result.ok) return result.value
      throw new PkError(result.error.code, result.error.message, result.error)
    }
    // The worker applies the same arguments to the method of the same name.
    return send as EngineHost[M]
  }

  return {
    call: remote('call'),
    rescan: remote('rescan'),
    async open(folder) {
      const opened = await remote('open')(folder)
      folders.add(opened.folder)
      return opened
    },
    close(folder) {
      folders.delete(folder)
      return remote('close')(folder)
    },
    async stop() {
      if (worker) await remote('stop')()
      await worker?.terminate()
    },
  }
}
