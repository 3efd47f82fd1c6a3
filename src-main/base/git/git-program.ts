import { findProgram } from '../files/find-program'

/** A repository's own `core.fsmonitor` names a program, which merely opening a project must not run. */
export const GIT_SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false']

/** The first git on the PATH that the project at `folder` does not hold. */
export function findGit(folder: string, searchPath: string = process.env.PATH ?? ''): string | undefined {
  return findProgram([process.platform === 'win32' ? 'git.exe' : 'git'], folder, searchPath)
}
