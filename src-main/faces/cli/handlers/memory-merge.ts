import { PkError } from '../../../base/errors'
import { count, paragraphs, section } from '../../../base/text/words'
import { FINDING_EXIT_CODE } from '../../../subjects/connect/git-scripts'
import type { Invocation, Outcome } from '../command'

const bothKept = (doubled: number): string => `both sides set ${count(doubled, 'field')}, and both values are kept`

export async function memoryMerge(invocation: Invocation): Promise<Outcome> {
  if (invocation.args.length > 0) return asDriver(invocation)
  const json = await invocation.call('memoryMerge', {})
  const merged = json.merged.map(({ file, doubled }) => (doubled ? `${file}: ${bothKept(doubled)}` : file))
  const left = json.left.map(({ file, reason }) => `${file}: ${reason}`)
  const text = (): string =>
    paragraphs(section(json.dryRun ? 'Would merge' : 'Merged', merged), section('Left for you', left)) ||
    'No memory file is conflicted.'
  return { json, text, failed: left.length > 0 }
}

async function asDriver({ args, flags }: Invocation): Promise<Outcome> {
  const [base = '', ours = '', theirs = '', path = ''] = args
  if (args.length !== 4 || flags.dryRun) {
    throw new PkError('usage', 'As a merge driver it takes four files and no --dry-run: pk memory merge %O %A %B %P')
  }
  const { mergeTemporaryFiles } = await import('../../../subjects/journal/git/merge-driver')
  const { conflicts, doubled } = mergeTemporaryFiles({ base, ours, theirs }, path)
  return {
    json: { file: path, conflicts, doubled },
    text: () => (doubled ? `pk: in ${path}, ${bothKept(doubled)}.` : ''),
    failed: conflicts > 0,
    failureCode: FINDING_EXIT_CODE,
  }
}
