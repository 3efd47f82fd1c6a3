import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { systemCode } from '../../../base/errors'
import { wordsFromPs } from './command-lines'
import { ancestorsOnWindows } from './windows-processes'

export interface ProcessInfo {
  parent: number
  /** Opaque, and different for a later process with the same pid. */
  started: string
  /** It has died, and its parent has not yet noticed. */
  zombie: boolean
  command: string[]
}

let windowsAncestors: Map<number, ProcessInfo> | undefined

/**
 * Windows names processes only through PowerShell, which is too slow for every hook. So it is asked by what opens a
 * session, the start hook and the MCP server, and `processInfo` then knows the processes above this one.
 */
export function learnAncestors(): void {
  if (process.platform === 'win32') windowsAncestors ??= ancestorsOnWindows()
}

/** Undefined when there is no such process, or the system does not say. */
export function processInfo(pid: number): ProcessInfo | undefined {
  if (process.platform === 'linux') return fromProc(pid)
  return process.platform === 'darwin' ? fromPs(pid) : windowsAncestors?.get(pid)
}

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return systemCode(error) === 'EPERM'
  }
}

/** Where a pid means something. A sandbox shares the machine's name and cannot see its processes. */
export function thisHost(): string {
  try {
    return `${hostname()} ${readlinkSync('/proc/self/ns/pid')}`
  } catch {
    return hostname()
  }
}

function fromProc(pid: number): ProcessInfo | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    // The name before these fields may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()
    return {
      parent: Number(fields[1]),
      started: `${boot} ${fields[19] ?? ''}`,
      zombie: fields[0] === 'Z',
      command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0'),
    }
  } catch {
    return undefined
  }
}

export function fromPs(pid: number): ProcessInfo | undefined {
  const columns = ['ppid=', 'state=', 'lstart=', 'command='].flatMap((column) => ['-o', column])
  // Loaded only now, which spares every hook on Linux.
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const { status, stdout } = spawnSync('/bin/ps', ['-ww', ...columns, '-p', String(pid)], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
    timeout: 1000,
  })
  return status === 0 ? readPsLine(stdout) : undefined
}

export function readPsLine(line: string, isFile?: (path: string) => boolean): ProcessInfo {
  const [parent, state = '', ...rest] = line.trim().split(/\s+/)
  return {
    parent: Number(parent),
    started: rest.slice(0, 5).join(' '),
    zombie: state[0] === 'Z',
    command: wordsFromPs(rest.slice(5), isFile),
  }
}
