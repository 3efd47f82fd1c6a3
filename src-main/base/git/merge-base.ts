import { PkError } from '../errors'
import { requireGitsAnswer } from './refusal'
import { tryGit } from './run-git'

/** The commit at which the current branch left `ref`, for `--since`. */
export async function mergeBase(root: string, ref: string): Promise<string> {
  if ((await tryGit(root, ['rev-parse', '--git-dir'])) === undefined) {
    await requireGitsAnswer(root)
    throw new PkError('invalid-input', `since: ${root} is not in a git repository.`)
  }
  const commit = await tryGit(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`])
  if (!commit) throw new PkError('invalid-input', `since: git knows no branch or commit "${ref}".`)
  const base = await tryGit(root, ['merge-base', commit.trim(), 'HEAD'])
  if (base) return base.trim()
  throw new PkError(
    'invalid-input',
    `since: "${ref}" shares no history with HEAD. In a shallow clone, fetch more of it.`,
  )
}
