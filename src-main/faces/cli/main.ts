import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { keepCompiledCode } from '../../base/startup-code'
import { cacheFolder } from '../../project/index/cache-folder'
import type { Host } from './command'

/** Runs `pk` with the arguments after its name, and returns the exit code. Never shows a stack trace. */
export async function main(argv: string[], host: Host = {}): Promise<number> {
  const compiled = join(cacheFolder(), 'compiled')
  let job = /^[a-z-]*$/.test(argv[0] ?? '') ? argv.slice(0, 1).join() : ''
  enableCompileCache(compiled)
  keepCompiledCode(compiled, () => job)
  // A hook runs on every prompt, and must not exit 2 even for bad usage, so it passes the parser by.
  if (argv[0] === 'hook' && !argv.includes('--help') && !argv.includes('-h')) {
    return (await import('../hooks/main')).runHook(argv.slice(1), (done) => (job = done))
  }
  try {
    return await (await import('./program')).runProgram(argv, host)
  } catch (error) {
    const [{ isBadInput, toFailure }, { printFailure }] = await Promise.all([
      import('../../base/errors'),
      import('./print'),
    ])
    if (process.env.PK_DEBUG) console.error(error)
    const failure = toFailure(error)
    const options = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv
    await printFailure(failure, options.includes('--json'))
    return isBadInput(failure) ? 2 : 1
  }
}
