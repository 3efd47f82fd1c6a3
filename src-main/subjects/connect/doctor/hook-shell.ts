import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { findProgram } from '../../../base/files/find-program'
import { CLIENTS, type ClientId } from '../../../clients/clients'

export interface HookShell {
  program: string
  /** The line follows them. */
  args: string[]
  /** Which of a hook's lines it is given. */
  reads: 'posix' | 'windows'
}

/** The shell in which a client runs its hooks on this machine. Never a program that the project at `root` holds. */
export function hookShell(client: ClientId, root: string, platform = process.platform, env = process.env): HookShell {
  const { posix, windows } = CLIENTS[client].hooks.shell
  const find = (name: string): string | undefined => findProgram([name], root, env.PATH ?? '')
  if (platform !== 'win32') {
    const program = { sh: undefined, bash: find('bash'), user: env.SHELL }[posix]
    return { program: program || '/bin/sh', args: ['-c'], reads: 'posix' }
  }
  if (windows === 'git-bash') {
    // Not the `bash.exe` on the PATH, which starts WSL. Git's is above `cmd\git.exe` or `mingw64\bin\git.exe`.
    const git = find('git.exe')
    const beside = git ? ['..', '../..'].map((up) => join(dirname(git), up, 'bin/bash.exe')) : []
    const bash = [env.CLAUDE_CODE_GIT_BASH_PATH, ...beside].find((path) => path && existsSync(path))
    if (bash) return { program: bash, args: ['-c'], reads: 'windows' }
  }
  const builtIn = join(env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe')
  return { program: find('pwsh.exe') ?? builtIn, args: ['-NoProfile', '-NonInteractive', '-Command'], reads: 'windows' }
}
