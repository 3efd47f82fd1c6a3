import { basename } from 'node:path'
import { PkError } from '../../../base/errors'
import { CLIENTS } from '../../../clients/clients'
import { learnAncestors, processExists, processInfo, thisHost } from './processes'
import type { Liveness, Owner } from './session-file'

export interface ClientProcess {
  owner: Owner
  /** Null for a program that is not a known agent client. */
  name: string | null
}

const IDENTITIES = Object.values(CLIENTS).map(({ identity }) => identity)
/** Agents that pk does not connect to can still own a session, through the command line. */
const PROCESS_NAMES = [...IDENTITIES.map(({ processName }) => processName), 'opencode', 'aider']
const INTERPRETER = /^(?:node|bun|python)[\d.]*(?:\.exe)?$/i
const MAX_ANCESTORS = 32

/**
 * The long-lived process that this one works for: the given pid, else `PK_OWNER_PID`, else the nearest agent client
 * among its ancestors. Pid 0 says that there is none.
 */
export function findClient(pid?: number): ClientProcess | undefined {
  if (pid === process.pid) throw new PkError('invalid-input', 'owner: name the client, not pk itself.')
  if (pid && !processExists(pid)) throw new PkError('invalid-input', `owner: no process has the pid ${pid}.`)
  const inherited = process.env.PK_OWNER_PID ?? ''
  const named = pid ?? (/^\d+$/.test(inherited) ? Number(inherited) : undefined)
  // PK_OWNER_PID may name a process that has ended. The call then has no owner, and still succeeds.
  if (named !== undefined) return named && processExists(named) ? clientAt(named) : undefined

  // Pid 1 is skipped: in a sandbox it can bear the client's name, yet lives for only one command.
  for (let at = process.ppid, steps = 0; at > 1 && steps < MAX_ANCESTORS; steps++) {
    const info = processInfo(at)
    if (info && clientName(info.command)) return clientAt(at)
    at = info?.parent ?? 0
  }
  return undefined
}

/** For a process that opens sessions, and so can afford what this costs on Windows. */
export function findClientThoroughly(): ClientProcess | undefined {
  learnAncestors()
  return findClient()
}

/** The name of the agent client that runs this command, by the processes above it or else by its shell's variables. */
export function actingClient(): string | undefined {
  const { env } = process
  if (env.PK_OWNER_PID === '0') return undefined
  const isSet = (name: string): boolean => !!env[name]
  const marked = IDENTITIES.find(({ shellVariables }) =>
    shellVariables.some(({ name, unless = [] }) => isSet(name) && !unless.some(isSet)),
  )
  return findClient()?.name ?? marked?.processName
}

export function clientName([program = '', ...args]: string[]): string | null {
  const path = INTERPRETER.test(basename(program)) ? (args.find((word) => !word.startsWith('-')) ?? '') : program
  const name = basename(path).replace(/\.(?:[cm]?js|exe)$/i, '')
  if (PROCESS_NAMES.includes(name)) return name
  return IDENTITIES.find(({ processPath }) => processPath?.test(path))?.processName ?? null
}

function clientAt(pid: number): ClientProcess {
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
