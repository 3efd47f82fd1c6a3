import { execFile } from 'node:child_process'
import { causeOf, systemCode } from '../../../base/errors'

export const PROBE_TIMEOUT_MS = 20_000

/** Windows would otherwise prefer a `pk.cmd` that lies in the project. */
export const PATH_ONLY = { NoDefaultCurrentDirectoryInExePath: '1' }

export interface Ran {
  stdout: string
  /** Why it failed, or undefined. */
  fault?: string
}

export function lastLine(text: string): string {
  return text.trim().split('\n').at(-1)?.slice(0, 300) ?? ''
}

/** Runs the `pk` that a client would find, which need not be this one. `args` are our own words, never a user's. */
export function runPkOnPath(args: string[], cwd: string): Promise<Ran> {
  // Only a shell starts npm's `pk.cmd`.
  return runProbe('pk', args, { cwd, shell: process.platform === 'win32' })
}

export function runProbe(
  program: string,
  args: string[],
  { input = '', env, ...where }: { cwd: string; shell?: boolean; input?: string; env?: NodeJS.ProcessEnv },
): Promise<Ran> {
  const how = { ...where, env: { ...process.env, ...PATH_ONLY, ...env }, timeout: PROBE_TIMEOUT_MS }
  return new Promise((resolve) => {
    const child = execFile(program, args, { ...how, windowsHide: true }, (error, stdout, stderr) => {
      if (!error) resolve({ stdout })
      else if (systemCode(error) === 'ENOENT') resolve({ stdout, fault: 'it is not on the PATH' })
      else if (systemCode(error)) resolve({ stdout, fault: causeOf(error) })
      else if (error.killed) resolve({ stdout, fault: `it did not finish in ${PROBE_TIMEOUT_MS / 1000} s` })
      else resolve({ stdout, fault: lastLine(stderr) || `exit code ${String(error.code ?? error.signal)}` })
    })
    child.stdin?.on('error', () => undefined).end(input)
  })
}
