import { existsSync } from 'node:fs'
import { causeOf, PkError, systemCode } from '../errors'

export interface GitOptions {
  /** Sent to git's standard input. */
  input?: string
  /** Added to the environment. */
  env?: NodeJS.ProcessEnv
  timeoutMs?: number
  /** `latin1` keeps every byte of output that may not be UTF-8. */
  encoding?: 'utf8' | 'latin1'
}

const MAX_OUTPUT_BYTES = 2 ** 28
const TIMEOUT_MS = 60_000

/** No prompt can hang a hook, a read takes no lock on the index, and messages can be matched in any locale. */
const QUIET_ENVIRONMENT = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', LANGUAGE: 'en' }
/** A repository's own `core.fsmonitor` names a program, which merely opening a project must not run. */
const SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false']

/** Git's standard output. No shell is involved; put `--` before paths. Any failure is a `git` PkError with its cause. */
export function runGit(folder: string, args: readonly string[], options: GitOptions = {}): Promise<string> {
  const { input, env, encoding = 'utf8', timeoutMs: timeout = TIMEOUT_MS } = options
  const environment = { ...process.env, ...QUIET_ENVIRONMENT, ...env }
  const how = { cwd: folder, env: environment, encoding, maxBuffer: MAX_OUTPUT_BYTES, timeout, windowsHide: true }
  // Loaded only now, because most hooks run no git.
  const { execFile } = process.getBuiltinModule('node:child_process')
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => {
      reject(new PkError('git', `"git ${args[0] ?? ''}" failed: ${cause.replace(/\.$/, '')}.`))
    }
    const child = execFile('git', [...SETTINGS, ...args], how, (error, stdout, stderr) => {
      if (!error) resolve(stdout)
      else if (systemCode(error) === 'ENOENT')
        fail(existsSync(folder) ? 'git is not installed, or not on the PATH' : `${folder} does not exist`)
      else if (error.killed && !systemCode(error)) fail(`it did not finish in ${timeout / 1000} s`)
      else if (systemCode(error)) fail(causeOf(error))
      else fail((stderr.trim() || stdout.trim()).replace(/^(?:fatal|error): /, '') || `exit code ${String(error.code)}`)
    })
    // Git may exit before it reads its input; its exit code tells the story.
    child.stdin?.on('error', () => undefined).end(input)
  })
}

/** For work that goes on without git: undefined when git is absent, this is no repository, or the command fails. */
export async function tryGit(
  folder: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string | undefined> {
  try {
    return await runGit(folder, args, options)
  } catch (error) {
    if (error instanceof PkError) return undefined
    throw error
  }
}

/** The items of output asked for with `-z`. */
export function splitNul(output: string): string[] {
  return output.split('\0').filter(Boolean)
}
