import { closeSync } from 'node:fs'
import { TIMEOUT_SECONDS, type HookKind } from '../../clients/clients'
import type { Clock } from '../../subjects/hooks/quick-access'

/**
 * Of the time that the client allows, from the start of the process. The rest is for the shell's own start, and for a
 * wait inside SQLite, which cannot be interrupted.
 */
const SHARE_OF_TIMEOUT = 0.6
const SIGNAL = 'pk:deadline'

/**
 * A timer cannot fire during synchronous work, but the inspector can interrupt it from another thread. This opens no
 * port. Doing the work in a thread or child instead would add their start-up to every prompt.
 */
const WATCHDOG = `
  setTimeout(() => {
    const session = new (process.getBuiltinModule('node:inspector').Session)()
    session.connectToMainThread()
    session.post('Runtime.evaluate', { expression: 'process.emit("${SIGNAL}")' })
  }, process.getBuiltinModule('node:worker_threads').workerData - Date.now())
`

/** Runs `lastWords`, which must be synchronous, and exits 0. Every write in the engine survives being cut short. */
export function exitAtDeadline(kind: HookKind, lastWords: () => void): Clock & { cancel(): void } {
  const allowed = Number(process.env.PK_HOOK_DEADLINE_MS) || TIMEOUT_SECONDS[kind] * 1000 * SHARE_OF_TIMEOUT
  const msLeft = (): number => allowed - process.uptime() * 1000
  const giveUp = (): void => {
    try {
      lastWords()
      // Or Node would announce the inspector's session there as it exits.
      closeSync(2)
    } finally {
      process.exit(0)
    }
  }
  process.once(SIGNAL, giveUp)
  if (msLeft() <= 0) queueMicrotask(giveUp)
  const timer = setTimeout(giveUp, Math.max(0, msLeft()))
  let isWatched = false
  return {
    msLeft,
    // A thread takes nearly as long to start as Node does, so a hook whose work is bounded does without.
    watch() {
      if (isWatched) return
      isWatched = true
      const { Worker } = process.getBuiltinModule('node:worker_threads')
      // On a Node built without the inspector, the timer is all there is.
      new Worker(WATCHDOG, { eval: true, workerData: Date.now() + msLeft(), execArgv: [] }).on('error', () => undefined)
    },
    cancel() {
      clearTimeout(timer)
      process.off(SIGNAL, giveUp)
    },
  }
}
