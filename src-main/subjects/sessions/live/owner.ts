import { basename } from 'node:path'
import { PkError } from '../../../base/errors'
import { processExists, processInfo, thisHost } from './processes'
import type { Liveness, Owner } from './session-file'

export interface Client {
  owner: Owner
  /** Null for a program that is not a known agent client. */
  name: string | null
}

const CLIENTS = ['claude', 'codex', 'gemini', 'cursor-agent', 'copilot', 'opencode', 'aider']
/** For clients whose program is named after its version or its entry file. */
const CLIENT_PATHS = {
  claude: /\/claude\/versions\/|\/@anthropic-ai\/claude-code\/cli\./,
  gemini: /\/@google\/gemini-cli\//,
}
const INTERPRETER = /^(?:node|bun|python)[\d.]*$/
const MAX_ANCESTORS = 32

/**
 * The long-lived process that this one works for: the given pid, else `PK_OWNER_PID`, else the nearest agent client
 * among its ancestors. Pid 0 says that there is none.
 */
export function findClient(pid?: number): Client | undefined {
  if (pid === process.pid) throw new PkError('invalid-input', 'owner: name the client, not pk itself.')
  if (pid && !processExists(pid)) throw new PkError('invalid-input', `owner: no process has the pid ${pid}.`)
  const inherited = process.env.PK_OWNER_PID ?? ''
  const named = pid ?? (/^\d+$/.test(inherited) ? Number(inherited) : undefined)
  // A variable can outlive its process, which must not cost a note.
  if (named !== undefined) return named && processExists(named) ? clientAt(named) : undefined

  // A sandbox's first process can bear the client's name, and lives for one command.
  for (let at = process.ppid, steps = 0; at > 1 && steps < MAX_ANCESTORS; steps++) {
    const info = processInfo(at)
    if (info && clientName(info.command)) return clientAt(at)
    at = info?.parent ?? 0
  }
  return undefined
}

export function clientName([program = '', ...args]: string[]): string | null {
  const path = INTERPRETER.test(basename(program)) ? (args.find((word) => !word.startsWith('-')) ?? '') : program
  const name = basename(path).replace(/\.(?:[cm]?js|exe)$/, '')
  if (CLIENTS.includes(name)) return name
  return Object.entries(CLIENT_PATHS).find(([, pattern]) => pattern.test(path))?.[0] ?? null
}

function clientAt(pid: number): Client {
  const info = processInfo(pid)
  return { owner: { pid, started: info?.started ?? null, host: thisHost() }, name: clientName(info?.command ?? []) }
}

export function livenessOf(owner: Owner | null): Liveness {
  if (owner?.host !== thisHost()) return 'unknown'
  if (!processExists(owner.pid)) return 'gone'
  const info = processInfo(owner.pid)
  if (info?.zombie) return 'gone'
  // Without start times, the pid may be another program's by now.
  if (!info || !owner.started) return 'unknown'
  return info.started === owner.started ? 'alive' : 'gone'
}
