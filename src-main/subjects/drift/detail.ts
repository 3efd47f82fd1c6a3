import { fileHistory, type FileCommit } from '../../base/git/file-history'
import { tryGit } from '../../base/git/run-git'
import type { Tracked } from './citations'
import { storedFile, type CodeFile, type WorkingFiles } from './code-file'
import { citedCode, holdsIn, targetOf } from './compare'
import type { DriftCommit, DriftDetail } from './drift'
import type { Finding } from './find-drift'

const MAX_COMMITS = 200

interface Cause {
  /** A version of the file in which the code is as it was verified. */
  verified?: CodeFile
  commit?: DriftCommit
  uncommitted?: boolean
}

/** The code then and now, and the commit that parted them. */
export async function detailOf(files: WorkingFiles, { drifted, cited }: Finding): Promise<DriftDetail> {
  const { verified, commit = null, uncommitted = false } = await causeOf(files.root, cited)
  const now = files.get(drifted.moved_to ?? cited.path)
  const found = drifted.moved_symbol && targetOf(cited) ? now?.symbol(drifted.moved_symbol) : citedCode(now, cited)
  const after = (await found) ?? (drifted.state === 'changed' ? await now?.whole() : undefined)
  const before = await citedCode(verified, cited)
  return { ...drifted, before: before?.excerpt() ?? null, after: after?.excerpt() ?? null, commit, uncommitted }
}

/**
 * Goes by content and not by the stored commit: code is often verified before it is committed, and that commit may
 * have been squashed away.
 */
async function causeOf(root: string, cited: Tracked): Promise<Cause> {
  const { path, fingerprint } = cited
  const versions = new Map<string | null, CodeFile | undefined>()
  const ifVerified = async (name: string | null): Promise<CodeFile | undefined> => {
    if (!versions.has(name)) {
      const file = await storedFile(root, path, name)
      versions.set(name, (await holdsIn(file, cited)) ? file : undefined)
    }
    return versions.get(name)
  }

  const atHead = await ifVerified(`HEAD:./${path}`)
  if (atHead) return { verified: atHead, uncommitted: true }
  const history = await fileHistory(root, path, MAX_COMMITS)
  for (const change of history ?? []) {
    const verified = await ifVerified(change.before)
    if (verified && !(await ifVerified(change.after))) return { verified, commit: described(change) }
  }

  const { commit, file } = fingerprint
  const verified = (await ifVerified(file)) ?? (commit ? await ifVerified(`${commit}:./${path}`) : undefined)
  const later = commit && (await tryGit(root, ['rev-list', `${commit}..HEAD`, '--', `:(literal)${path}`]))
  const first = history?.findLast((change) => later?.includes(change.commit))
  return { verified, commit: first && described(first), uncommitted: later === '' }
}

function described({ commit, author, date, subject }: FileCommit): DriftCommit {
  return { commit, author, date, subject }
}
