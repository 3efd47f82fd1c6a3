import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { PkError } from '../../../base/errors'
import { findProgram, searchPathOutside } from '../../../base/files/find-program'
import { maskSecretsIn } from '../../../base/secrets/secrets'
import { parseJson, writeJson } from '../../../base/text/json'
import { count } from '../../../base/text/words'
import type { HeadlessOptions } from '../../../clients/client'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../../clients/clients'
import { runProgram, type ProgramOutput } from './run-program'

/** Gives a model one prompt, and returns its answer. */
export type Ask = (prompt: string) => Promise<string>

export interface Patience {
  /** For each answer. */
  timeoutSeconds: number
  signal: AbortSignal
}

const LAST_LINES = 8
const LAST_CHARACTERS = 800
const BY_HAND = 'Or ask your agent in a chat to run "pk curate".'

/** Asks through the user's own client. Each prompt gets a new, empty folder, so that nothing of the project loads. */
export function clientAsker(id: ClientId, root: string, { timeoutSeconds, signal }: Patience): Ask {
  const { name, headless } = CLIENTS[id]
  if (!headless) {
    const others = CLIENT_IDS.filter((other) => CLIENTS[other].headless).join(', ')
    throw new PkError('usage', `pk knows no way to run ${name} without tools. Use one of ${others}. ${BY_HAND}`)
  }
  // A client's own script finds Node by the PATH too.
  const PATH = searchPathOutside(root, process.env.PATH ?? '')
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : ['']
  const fileNames = endings.map((ending) => headless.program + ending)
  const program = findProgram(fileNames, root, PATH)
  if (!program) {
    const cause = `there is no "${headless.program}" on the PATH, outside the project`
    throw new PkError('not-found', `Cannot run ${name}: ${cause}. Install it. ${BY_HAND}`)
  }

  const run = async (cwd: string, args: readonly string[], input = ''): Promise<string> => {
    const timeout = AbortSignal.timeout(timeoutSeconds * 1000)
    const env = { ...process.env, ...headless.env, PATH, PWD: cwd }
    const output = await runProgram({ program, args, cwd, env, input, signal: AbortSignal.any([signal, timeout]) })
    if (output.status === 0) return output.stdout
    if (signal.aborted) throw new PkError('io', 'Interrupted.')
    const what = timeout.aborted
      ? `gave no answer in ${count(timeoutSeconds, 'second')}; --timeout allows more`
      : `failed${output.status === null ? '' : ` with status ${output.status}`}`
    const advice = `If you are not logged in, run "${headless.login}".`
    throw new PkError('io', `${name} ${what}. ${advice}${await lastWords(output, input)}`)
  }

  const printed = new Map<object, unknown>()
  const inquire = async (folder: string): Promise<HeadlessOptions[]> => {
    const found: HeadlessOptions[] = [headless]
    for (const inquiry of headless.inquiries) {
      const source = `The output of "${[headless.program, ...inquiry.args].join(' ')}"`
      if (!printed.has(inquiry)) printed.set(inquiry, parseJson(await run(folder, inquiry.args), source))
      found.push(inquiry.options(printed.get(inquiry), (file) => join(folder, file)))
    }
    return found
  }

  return async (prompt) => {
    const folder = mkdtempSync(join(tmpdir(), 'pk-curate-'))
    try {
      const options = await inquire(folder)
      for (const [path, settings] of options.flatMap(({ files }) => Object.entries(files))) {
        mkdirSync(dirname(join(folder, path)), { recursive: true })
        writeFileSync(join(folder, path), writeJson(settings))
      }
      return await run(
        folder,
        options.flatMap(({ args }) => args),
        prompt,
      )
    } finally {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
    }
  }
}

/** Clients differ in the stream on which they explain a failure, and some repeat the prompt there. */
async function lastWords({ stdout, stderr }: ProgramOutput, prompt: string): Promise<string> {
  const printed = await maskSecretsIn(stripVTControlCharacters(`${stderr}\n${stdout}`.replace(prompt, '')))
  const lines = printed.split(/[\r\n]/).filter((line) => line.trim())
  const last = lines.slice(-LAST_LINES).join('\n  ').slice(-LAST_CHARACTERS)
  return last && ` It said:\n  ${last}\n`
}
