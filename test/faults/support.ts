import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { serverEnv } from '../faces/mcp/support'
import { PK_BIN } from '../support/projects'

const script = (name: string) => join(import.meta.dirname, 'scripts', name)

/** Starts the built `pk`, with one of the scripts loaded first, or through a `wrapper` command. */
export function startPk(cwd: string, args: string[], { input = '', env = {}, preload = '', wrapper = [] } = {}) {
  const loading = preload ? ['--import', pathToFileURL(script(preload)).href] : []
  const [program, ...rest] = [...wrapper, process.execPath, ...loading, PK_BIN, ...args]
  const child = spawn(program, rest, { cwd, env: serverEnv(env) })
  onTestFinished(() => void child.kill('SIGKILL'))
  // It may die, or refuse, before it has read everything.
  child.stdin.on('error', () => undefined).end(input)
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[status, signal], stdout, stderr]) => ({ status, signal, stdout, stderr }),
  )
  return { child, ended }
}

export const pk = (...given: Parameters<typeof startPk>) => startPk(...given).ended

/** The studio's engine thread, in a process of its own. */
export async function studioEngine(folder: string, env = {}) {
  const child = spawn(process.execPath, [script('studio-engine.js')], {
    env: serverEnv(env),
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const ask = async (method: string, ...args: unknown[]) => {
    child.send({ id: 0, method, args })
    const [{ result }] = await once(child, 'message')
    return result.value
  }
  await ask('open', folder)
  return async (name: string, input = {}) => {
    const answer = await ask('call', folder, { name, input })
    if (!answer.ok) throw new Error(answer.error.message)
    return JSON.parse(answer.value)
  }
}

export const range = (length: number) => [...Array(length).keys()]

export const journalOf = (entries: number) =>
  `# Sessions\n${range(entries)
    .map((n) => `\n## 2026-0${1 + Math.floor(n / 5)}-1${n % 5} — Step ${n}\n\n- Done: Part ${n}\n`)
    .join('')}`
