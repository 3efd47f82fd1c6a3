import { PkError } from '../../../base/errors'
import type { Command, Invocation, Outcome } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/journal/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/journal/text')

async function asDriver({ args, flags }: Invocation): Promise<Outcome> {
  const [base = '', ours = '', theirs = '', path = ''] = args
  if (args.length !== 4 || flags.dryRun) {
    throw new PkError('usage', 'As a merge driver it takes four files and no --dry-run: pk memory merge %O %A %B %P')
  }
  const { mergeTemporaryFiles } = await import('../../../subjects/journal/git/merge-driver')
  const { FINDING_EXIT_CODE } = await import('../../../subjects/connect/git-scripts')
  const { conflicts, doubled } = mergeTemporaryFiles({ base, ours, theirs }, path)
  return {
    json: { file: path, conflicts, doubled },
    text: async () => (await texts()).describeDriverMerge(path, doubled),
    failed: conflicts > 0,
    failureCode: FINDING_EXIT_CODE,
  }
}

export const journalCommands: Command[] = [
  operationCommand({
    name: 'memory save',
    summary: 'Commit the memory folder, and leave other staged work alone',
    example: 'pk memory save',
    operation: 'memorySave',
    flags: [{ input: 'message', name: '-m, --message' }],
    text: async (json) => (await texts()).describeSave(json),
  }),
  operationCommand({
    name: 'memory rotate',
    summary: "Move the journal's older entries to the archive, by month",
    example: 'pk memory rotate --dry-run',
    writes: true,
    operation: 'memoryRotate',
    flags: [{ input: 'force' }],
    text: async (json) => (await texts()).describeRotation(json),
  }),
  {
    name: 'memory merge',
    summary: 'Repair conflicted memory files by entry; with four files, act as a git merge driver',
    example: 'pk memory merge',
    optional: { name: 'base ours theirs path', words: true },
    writes: true,
    async run(invocation) {
      if (invocation.args.length > 0) return asDriver(invocation)
      const json = await invocation.call('memoryMerge', {})
      return { json, text: async () => (await texts()).describeMerge(json), failed: json.left.length > 0 }
    },
  },
]
