import { join } from 'node:path'
import { wordsFromWindows } from './command-lines'
import type { ProcessInfo } from './processes'

/** One line a process: its id, its parent's, when it started, and its command line. For PowerShell 5.1. */
export const LIST_PROCESSES = [
  'Get-CimInstance Win32_Process -Property ProcessId,ParentProcessId,CreationDate,CommandLine',
  'Where-Object CreationDate',
  "ForEach-Object { '{0} {1} {2} {3}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTimeUtc(), ($_.CommandLine -replace '[^ -~]', '?') }",
].join(' | ')

/** The processes above `pid`. Windows keeps the id of a dead parent, which a later process may have taken. */
export function ancestorsIn(listing: string, pid: number): Map<number, ProcessInfo> {
  const all = new Map<number, ProcessInfo>()
  for (const [, id, parent, started = '', line = ''] of listing.matchAll(/^(\d+) (\d+) (\d+) ?(.*)$/gm)) {
    all.set(Number(id), { parent: Number(parent), started, zombie: false, command: wordsFromWindows(line) })
  }
  const ancestors = new Map<number, ProcessInfo>()
  for (let child = all.get(pid); child && !ancestors.has(child.parent); child = ancestors.get(child.parent)) {
    const parent = all.get(child.parent)
    if (parent && BigInt(parent.started) <= BigInt(child.started)) ancestors.set(child.parent, parent)
  }
  return ancestors
}

/** Empty when PowerShell is refused or too slow. */
export function ancestorsOnWindows(): Map<number, ProcessInfo> {
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const program = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe')
  const how = { encoding: 'utf8', timeout: 2500, windowsHide: true, maxBuffer: 2 ** 26 } as const
  const { status, stdout } = spawnSync(program, ['-NoProfile', '-NonInteractive', '-Command', LIST_PROCESSES], how)
  return ancestorsIn(status === 0 ? stdout : '', process.pid)
}
