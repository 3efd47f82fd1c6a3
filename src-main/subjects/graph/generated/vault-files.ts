import { lstatSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { causeOf, PkError, systemCode, unlessRefused } from '../../../base/errors'
import { followLinks, isMissing, resolveInside } from '../../../base/files/paths'
import { writeAtomically } from '../../../base/files/write'
import { disposablePath } from '../../../project/local-folder'
import type { Project } from '../../../project/project'

export function isPresent(project: Project, sourcePath: string): boolean {
  try {
    return !!lstatSync(join(project.knowledgeRoot, sourcePath))
  } catch (error) {
    if (isMissing(error)) return false
    throw error
  }
}

/** Refuses a link anywhere on the way: one that came with a clone could aim the write at any file. */
export function generatedPath(project: Project, sourcePath: string): string {
  const file = project.inVault(sourcePath)
  const direct = join(resolveInside(project.root, project.vaultFolder), sourcePath)
  if (followLinks(direct) === direct) return resolveInside(project.root, file)
  throw new PkError(
    'refused',
    `${file} leads through a link, and pk writes no generated file through one. Remove the link.`,
    { file },
  )
}

/** Undefined also for a link or a pipe, which is refused by name when the file is written. */
export function readGenerated(project: Project, sourcePath: string): string | undefined {
  try {
    const file = unlessRefused(() => generatedPath(project, sourcePath))
    return file && readFileSync(file, 'utf8')
  } catch (error) {
    if (isMissing(error)) return undefined
    throw ioError('read', project.inVault(sourcePath), error)
  }
}

/** Texts by vault-relative path. */
export type Texts = Map<string, string>

/** Leaves out the files that already hold their text, in whichever line endings git checked it out. */
export function outdated(project: Project, texts: Texts): Texts {
  return new Map([...texts].filter(([path, text]) => readGenerated(project, path)?.replaceAll('\r\n', '\n') !== text))
}

export function writeGenerated(project: Project, texts: Texts): void {
  const targets = [...texts].map(([path, text]) => ({ path, text, target: generatedPath(project, path) }))
  for (const { path, text, target } of targets) {
    try {
      writeLeavingNothing(project, target, text)
    } catch (error) {
      throw ioError('write', project.inVault(path), error)
    }
  }
}

/** Stages in the local folder, so that a crash leaves no stray file for git to show. The caller holds the project's lock. */
function writeLeavingNothing(project: Project, target: string, text: string): void {
  mkdirSync(dirname(target), { recursive: true })
  try {
    writeAtomically(target, text, undefined, disposablePath(project.root, 'generating.tmp'))
  } catch (error) {
    if (systemCode(error) !== 'EXDEV') throw error
    writeAtomically(target, text)
  }
}

export function ioError(verb: string, file: string, error: unknown): PkError {
  return new PkError('io', `Cannot ${verb} ${file}: ${causeOf(error)}.`, { file })
}
