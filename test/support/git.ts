import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** The same on every machine, and with no clean-up that could outlive a test. */
export const GIT_SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'init.defaultBranch=main',
  'commit.gpgsign=false',
  'core.editor=true',
  'gc.auto=0',
].flatMap((setting) => ['-c', setting])

export function git(cwd: string, ...args: string[]): string {
  return execFileSync('git', [...GIT_SETTINGS, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' })
}

/** Commits every file, in a new repository if the folder is not the top of one. */
export function commitAll(cwd: string, subject = 'Start'): void {
  if (!existsSync(join(cwd, '.git'))) git(cwd, 'init')
  git(cwd, 'add', '-A')
  git(cwd, 'commit', '-m', subject)
}
