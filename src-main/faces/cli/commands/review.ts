import { PkError } from '../../../base/errors'
import type { Output } from '../../../operations/table'
import type { Command, InputFlag, Invocation, Outcome } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/review/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/review/text')

const REASON: InputFlag<'reason'> = { input: 'reason', help: 'why, kept with your name in the file' }

/** What the verdicts on one note share. */
const ON_ONE = {
  required: ['id'],
  writes: true,
  positional: ['id' as const],
  flags: [REASON],
  text: async (json: Output<'promote'>, { id }: { id: string }): Promise<string> =>
    (await texts()).describeVerdict(json, id),
}
const ON_TWO = { ...ON_ONE, positional: ['id' as const, 'other' as const] }

/** One verdict on any number of ids, as one change. */
function onSeveral(
  operation: 'accept' | 'reject' | 'archive',
  summary: string,
  example: string,
  flags: InputFlag<'force'>[] = [],
): Command {
  return {
    name: operation,
    summary,
    example,
    required: ['id'],
    optional: { name: 'id', words: true },
    writes: true,
    operation,
    flags: [REASON, ...flags],
    async run(invocation: Invocation): Promise<Outcome> {
      const [id = '', ...more] = invocation.args
      const json = await invocation.call(operation, { ...invocation.input, id, more })
      return { json, text: async () => (await texts()).describeVerdict(json, id) }
    },
  }
}

export const reviewCommands: Command[] = [
  operationCommand({
    name: 'review',
    summary: 'List what awaits a person, or summarise a branch for its pull request',
    example: 'pk review --since origin/main --format md',
    writes: true,
    operation: 'review',
    flags: [
      { input: 'since', value: 'ref', help: 'only what changed since this branch left the ref' },
      { syntax: '--format <format>', help: 'text (default), or md for a pull request', choices: ['text', 'md'] },
      { syntax: '--approve', help: "with --since: accept the branch's proposed notes and edits" },
    ],
    async run(invocation, { since }) {
      const { approve, dryRun, format } = invocation.flags
      if (dryRun && !approve)
        throw new PkError('usage', '--dry-run goes with --approve. Without it, review writes nothing.')
      if (approve && since === undefined) {
        throw new PkError('usage', '--approve needs --since REF, which names the changes that you reviewed.')
      }

      const approved = approve && since !== undefined ? await invocation.call('approve', { since }) : undefined
      const listed = await invocation.call('review', { since })
      const json = { ...listed, ...approved }
      const { describeApproval, reviewMarkdown, reviewText } = await texts()
      if (format === 'md') {
        const markdown = reviewMarkdown(listed)
        return { json: { ...json, markdown }, text: () => markdown }
      }
      return { json, text: () => (approved ? describeApproval(approved) : reviewText(listed)) }
    },
  }),
  {
    name: 'govern',
    summary: 'Preview or apply promotions, evictions and the setting aside of duplicates',
    example: 'pk govern --apply',
    writes: true,
    flags: [{ syntax: '--apply', help: 'make the changes' }],
    async run(invocation) {
      const { apply, dryRun } = invocation.flags
      if (apply && !dryRun) {
        const json = await invocation.call('govern', {})
        return { json, text: async () => (await texts()).describeGoverned(json) }
      }
      const preview = await invocation.call('previewGovern', {})
      const showsDiff = dryRun && (await invocation.mayCall('govern'))
      const diff = showsDiff ? { change: (await invocation.call('govern', {})).change, dryRun } : {}
      return { json: { ...preview, ...diff }, text: async () => (await texts()).describeGovernPreview(preview) }
    },
  },
  onSeveral('accept', 'Apply a proposed edit, or promote a proposed note', 'pk accept option-retry', [
    { input: 'force', help: 'apply an edit although its fields changed since' },
  ]),
  operationCommand({
    ...ON_ONE,
    name: 'promote',
    summary: 'Make a note stable and approved',
    example: 'pk promote option-retry',
    operation: 'promote',
  }),
  onSeveral('reject', 'Reject a note or a proposed edit', 'pk reject option-retry --reason "It charges twice"'),
  onSeveral('archive', 'Retire a note without judging it wrong', 'pk archive rule-ie11 --reason "No longer supported"'),
  operationCommand({
    ...ON_ONE,
    name: 'restore',
    summary: 'Put a rejected, archived or superseded note back',
    example: 'pk restore option-retry',
    operation: 'restore',
  }),
  operationCommand({
    name: 'verify',
    summary: 'Record that a note still holds, and fingerprint the code that it cites',
    example: 'pk verify practice-http-client',
    optional: { name: 'id' },
    writes: true,
    operation: 'verify',
    positional: ['id'],
    flags: [
      REASON,
      { input: 'verifiedAt', name: '--date', value: 'day', help: 'the day of the check (default today)' },
      { syntax: '--all', help: 'instead of one note: start tracking every citation that has no fingerprint' },
    ],
    async run(invocation, input) {
      const hasId = invocation.args.length > 0
      if (invocation.flags.all) {
        if (hasId || input.reason || input.verifiedAt)
          throw new PkError('usage', '--all takes no id, --reason or --date.')
        const json = await invocation.call('verifyAll', {})
        return { json, text: async () => (await import('../../../subjects/drift/text')).describeVerifyAll(json) }
      }
      if (!hasId) throw new PkError('usage', 'Missing id. Usage: pk verify [root] <id>, or pk verify --all')
      const json = await invocation.call('verify', input)
      return { json, text: async () => (await texts()).describeVerified(json) }
    },
  }),
  operationCommand({
    ...ON_ONE,
    name: 'reword',
    summary: "Give an imported note its source's new wording, and keep your edits",
    example: 'pk reword rule-never-log-card-numbers',
    operation: 'reword',
  }),
  operationCommand({
    ...ON_TWO,
    name: 'link-duplicate',
    summary: 'Set a note aside as a duplicate of another',
    example: 'pk link-duplicate option-retry-2 option-retry',
    required: ['id', 'original-id'],
    operation: 'linkDuplicate',
  }),
  operationCommand({
    ...ON_TWO,
    name: 'supersede',
    summary: 'Retire a note in favour of another',
    example: 'pk supersede option-axios option-fetch',
    required: ['id', 'successor-id'],
    operation: 'supersede',
  }),
]
