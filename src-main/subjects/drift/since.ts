import { runGit, splitNul } from '../../base/git/run-git'
import { storedFile, type WorkingFiles } from './code-file'
import { citedCode } from './compare'
import type { Finding } from './find-drift'

/** The files that differ from a commit, uncommitted and untracked ones included. A rename gives both names. */
export async function pathsChangedSince(root: string, base: string): Promise<Set<string>> {
  const listings = await Promise.all([
    runGit(root, ['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', '--relative', base, '--']),
    runGit(root, ['ls-files', '-z', '--others', '--exclude-standard']),
  ])
  return new Set(listings.flatMap(splitNul))
}

/** A branch answers for the code that it changed and the fingerprints that it added, not for older drift nearby. */
export async function isFromBranch(files: WorkingFiles, base: string, { note, cited }: Finding): Promise<boolean> {
  const atBase = (path: string): ReturnType<typeof storedFile> => storedFile(files.root, path, `${base}:./${path}`)
  const then = await citedCode(await atBase(cited.path), cited)
  const now = await citedCode(files.get(cited.path), cited)
  return then?.hash !== now?.hash || !(await atBase(note.path))?.text.includes(cited.fingerprint.code)
}
