import { PkError } from '../../base/errors'
import { blobText, fileHistory, type FileCommit } from '../../base/git/file-history'
import { tryGit } from '../../base/git/run-git'
import type { Context } from '../define'
import { readNote } from '../editing/note-file'

export interface NoteHistory {
  inRepository: boolean
  /** The file on disk differs from the last commit, or is in none. */
  uncommitted: boolean
  commits: FileCommit[]
  more: boolean
}

type Asked = { path: string; limit: number }

export async function noteHistory(context: Context, { path, limit }: Asked): Promise<NoteHistory> {
  const { root } = context.project
  const { text } = await readNote(context, { path })
  const commits = await fileHistory(root, path, limit + 1)
  if (!commits) return { inRepository: false, uncommitted: false, commits: [], more: false }
  const uncommitted = text !== (await committedText(root, path))
  return { inRepository: true, uncommitted, commits: commits.slice(0, limit), more: commits.length > limit }
}

/** The commit is looked up in the note's own history, so nothing else in the repository can be read this way. */
export async function noteChange(
  context: Context,
  { path, commit, limit }: Asked & { commit: string | null },
): Promise<{ before: string; after: string }> {
  const { root } = context.project
  const { text } = await readNote(context, { path })
  if (commit === null) return { before: await committedText(root, path), after: text }
  const found = (await fileHistory(root, path, limit))?.find((candidate) => candidate.commit === commit)
  if (!found) throw new PkError('not-found', `The commit ${commit} is not in the history of ${path}.`, { file: path })
  return { before: await blobText(root, found.before), after: await blobText(root, found.after) }
}

async function committedText(root: string, path: string): Promise<string> {
  const blob = await tryGit(root, ['rev-parse', '--verify', `HEAD:./${path}`])
  return blobText(root, blob?.trim() ?? null)
}
