import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { GIT_SETTINGS } from '../support/git'
import { PK_BIN, scratchFolder, scratchProject, type Files } from '../support/projects'

export const TASK = '.project-memory/TASK.md'

export const PATH_WITHOUT_PK = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !existsSync(join(folder, 'pk')))
  .join(delimiter)

/** A PATH on which `pk` is the built one, or runs `script`. */
export function pathWithPk(script = `exec '${process.execPath}' '${PK_BIN}' "$@"`): string {
  const folder = scratchFolder()
  writeExecutable(join(folder, 'pk'), `#!/bin/sh\n${script}\n`)
  return folder + delimiter + PATH_WITHOUT_PK
}

export function writeExecutable(path: string, text: string): void {
  writeFileSync(path, text)
  chmodSync(path, 0o755)
}

/** Runs git as a user with this PATH would, and does not throw. */
export function gitWith(PATH: string, cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync('git', [...GIT_SETTINGS, ...args], {
    cwd,
    env: { ...process.env, PATH },
    encoding: 'utf8',
  })
  return { status, stdout, stderr }
}

/** A repository whose one commit holds a new memory folder and these files. */
export async function repository(files: Files = {}) {
  const repo = scratchProject(files)
  await repo.call('init', { only: 'memory', lang: 'en' })
  repo.commit()
  return repo
}
