import { isBadInput, toFailure } from '../core/errors'
import type { Host } from './command'
import { printFailure } from './format/print'
import { runProgram } from './program'

/** Runs `pk` with the arguments after its name, and returns the exit code. Never shows a stack trace. */
export async function main(argv: string[], host: Host = {}): Promise<number> {
  try {
    return await runProgram(argv, host)
  } catch (error) {
    if (process.env.PK_DEBUG) console.error(error)
    const failure = toFailure(error)
    const options = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv
    await printFailure(failure, options.includes('--json'))
    return isBadInput(failure) ? 2 : 1
  }
}
