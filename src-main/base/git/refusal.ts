import { PkError } from '../errors'
import { checkoutOf } from './checkout'
import { runGit } from './run-git'

/**
 * Why git will not work in the repository that holds `folder`, in git's own words. For one that another user owns, they
 * hold the remedy. Undefined when git answers, and when there is no repository.
 */
export async function gitsRefusal(folder: string): Promise<string | undefined> {
  if (!checkoutOf(folder)) return undefined
  try {
    await runGit(folder, ['rev-parse', '--git-dir'])
    return undefined
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    // The message may end in a command to copy, so it gets no full stop.
    return `Git cannot use this repository: ${error.message.replace(/^.*? failed: |\.$/g, '')}`
  }
}

/** For work that would take git's silence to mean that there is no repository, or that nothing is tracked. */
export async function requireGitsAnswer(folder: string, consequence = ''): Promise<void> {
  const refusal = await gitsRefusal(folder)
  if (refusal) throw new PkError('git', `${consequence} ${refusal}`.trim())
}
