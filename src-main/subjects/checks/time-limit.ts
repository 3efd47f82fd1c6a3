import { isNativeError } from 'node:util/types'
import { createContext, Script } from 'node:vm'

const callWork = new Script('work()')
const context = createContext({})

/**
 * Undefined when the work was stopped. A script's timeout is the one way to interrupt a regex on its own thread, and
 * spares a hook the start of a worker. Only our own function runs there.
 */
export function withinTime<T extends object>(limitMs: number, work: () => T): T | undefined {
  context.work = work
  try {
    return callWork.runInContext(context, { timeout: Math.max(1, Math.ceil(limitMs)) }) as T
  } catch (error) {
    if (isNativeError(error) && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined
    throw error
  } finally {
    context.work = undefined
  }
}
