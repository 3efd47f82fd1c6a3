import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, PkError, systemCode } from '../errors'
import { MEMORY_FOLDER, VAULT_FOLDERS } from '../files/own-folders'
import { foldersUpFrom, isTopOfCheckout } from '../files/places'
import { unlessUnreadable } from '../files/unreadable'
import { findGit, GIT_SETTINGS } from './git-program'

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

/** Git would wait for ever on a pipe in place of one of its lists. Those deeper in the project are left to the timeout. */
function pipeInGitsWay(folder: string): string | undefined {
  const above = foldersUpFrom(folder)
  const inWorkTree = above.slice(0, above.findIndex(isTopOfCheckout) + 1)
  return [...inWorkTree, ...[...VAULT_FOLDERS, MEMORY_FOLDER].map((name) => join(folder, name))]
    .flatMap((place) => [join(place, '.gitignore'), join(place, '.gitattributes')])
    .find((file) => unlessUnreadable(() => lstatSync(file, { throwIfNoEntry: false }))?.isFIFO())
}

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
    const git = findGit(folder, env?.PATH)
    if (!git) return fail(existsSync(folder) ? 'git is not installed, or not on the PATH' : `${folder} does not exist`)
    const pipe = pipeInGitsWay(folder)
    if (pipe) return fail(`${pipe} is not a file, but a pipe. Remove it`)
    const child = execFile(git, [...GIT_SETTINGS, ...args], how, (error, stdout, stderr) => {
      if (!error) resolve(stdout)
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
