import { Script } from 'node:vm'
import { isRecord } from '../../base/text/guards'

/** A context of its own would keep this out of the globals, but takes longer to make than most work does. */
const WORK = Symbol.for('pk.work')
const callWork = new Script('globalThis[Symbol.for("pk.work")]()')

/**
 * Undefined when the work was stopped. A script's timeout is the one way to interrupt a regex on its own thread, and
 * spares a hook the start of a worker. Only our own function runs there.
 */
export function withinTime<T extends object>(limitMs: number, work: () => T): T | undefined {
  Reflect.set(globalThis, WORK, work)
  try {
    return callWork.runInThisContext({ timeout: Math.max(1, Math.ceil(limitMs)) }) as T
  } catch (error) {
    if (isRecord(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined
    throw error
  } finally {
    Reflect.deleteProperty(globalThis, WORK)
  }
}
