import { fork, type ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'vite'
import type { Job, Outcome } from './worker'

const CAPS = { hangMs: 20_000, heapMb: 512 }

/** Node cannot load the sources as they are. Returns the file to start. */
export async function bundleWorker(outDir: string) {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'worker.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'worker.mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  })
  return join(outDir, 'worker.mjs')
}

/** Runs jobs in another process, so that a hang or a full heap is a failure of one input and not the end of the run. */
export class CappedWorker {
  private child?: ChildProcess

  constructor(
    private readonly file: string,
    private readonly caps = CAPS,
  ) {}

  run(job: Job): Promise<Outcome & { overCap?: boolean }> {
    const { hangMs, heapMb } = this.caps
    const child = (this.child ??= fork(this.file, { execArgv: [`--max-old-space-size=${heapMb}`], stdio: 'ignore' }))
    return new Promise((resolve) => {
      const finish = (outcome: Outcome, overCap = false) => {
        clearTimeout(timer)
        child.off('message', answered).off('exit', died)
        if (overCap) this.stop()
        resolve({ ...outcome, overCap })
      }
      const answered = (outcome: Outcome) => {
        finish(outcome)
      }
      const died = (code: number | null, signal: string | null) => {
        finish(
          { cpuMs: 0, failure: `The process died (${signal ?? code}); its memory is capped at ${heapMb} MB` },
          true,
        )
      }
      const timer = setTimeout(finish, hangMs, { cpuMs: 0, failure: `No answer in ${hangMs} ms` }, true)
      child.on('message', answered).on('exit', died).send(job)
    })
  }

  stop() {
    this.child?.kill('SIGKILL')
    this.child = undefined
  }
}
