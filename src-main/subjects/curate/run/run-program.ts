import { spawn } from 'node:child_process'
import { normalizeSpawnCommand } from 'tinyexec'
import { causeOf, PkError, systemCode } from '../../../base/errors'

export interface ProgramRun {
  program: string
  args: readonly string[]
  cwd: string
  env: NodeJS.ProcessEnv
  input: string
  signal: AbortSignal
}

export interface ProgramOutput {
  /** Null when it was stopped. */
  status: number | null
  stdout: string
  stderr: string
}

const MAX_OUTPUT = 4 * 1024 * 1024
/** How long a program has to stop by itself. */
const PATIENCE_MS = 2000
/** Clients start through wrappers, so the whole group of processes must be stopped. Windows has no such groups. */
const HAS_GROUPS = process.platform !== 'win32'

/** Resolves once the program has ended, also when the signal ended it. */
export function runProgram({ program, args, cwd, env, input, signal }: ProgramRun): Promise<ProgramOutput> {
  return new Promise((resolve, reject) => {
    // On Windows, npm installs a client as a .cmd file, which Node cannot start by itself.
    const start = normalizeSpawnCommand(program, args, { cwd, env, detached: HAS_GROUPS })
    const child = spawn(start.command, start.args, { ...start.options, stdio: 'pipe' })
    const output = { stdout: '', stderr: '' }
    let deadline: NodeJS.Timeout | undefined

    const send = (name: NodeJS.Signals): void => {
      try {
        if (HAS_GROUPS && child.pid) process.kill(-child.pid, name)
        else child.kill(name)
      } catch (error) {
        // The group has ended, which macOS reports as EPERM.
        if (!['ESRCH', 'EPERM'].includes(systemCode(error) ?? '')) throw error
      }
    }
    const stop = (): void => {
      if (deadline) return
      send('SIGTERM')
      deadline = setTimeout(() => {
        child.stdout.destroy()
        child.stderr.destroy()
        send('SIGKILL')
      }, PATIENCE_MS)
    }

    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        if (output[name].length > MAX_OUTPUT) stop()
        else output[name] += text
      })
    }
    // A program that ends without reading its input says why by its status.
    child.stdin.on('error', () => undefined).end(input)
    child.once('error', (error) => reject(new PkError('io', `Cannot run ${program}: ${causeOf(error)}.`)))
    child.once('close', (status) => {
      signal.removeEventListener('abort', stop)
      clearTimeout(deadline)
      if (deadline) send('SIGKILL')
      resolve({ ...output, status: deadline ? null : status })
    })
    signal.addEventListener('abort', stop)
    if (signal.aborted) stop()
  })
}
