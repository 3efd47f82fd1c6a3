import { paragraphs } from '../../../base/text/words'
import { FINDING_EXIT_CODE } from '../../../subjects/connect/git-scripts'
import type { Invocation, Outcome } from '../command'
import { issuesByFile } from '../format/issues'

const STOPPED = 'pk: errors in the memory folder stopped this commit. Mend them, or commit with --no-verify.'

export async function memoryPreCommit(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('memoryPreCommit', { stage: !!invocation.flags.stage })
  const failed = json.issues.length > 0
  const text = (): string => (failed ? paragraphs(issuesByFile(json.issues), STOPPED) : '')
  return { json, text, failed, failureCode: FINDING_EXIT_CODE }
}
