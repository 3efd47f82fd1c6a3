import { PkError } from '../../../base/errors'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import { annotationsIfAsked, checkIssueFormat, hasFailed, ISSUE_FLAGS } from '../shared-flags'
import type * as Texts from '../../../subjects/lint/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/lint/text')

export const lintCommands: Command[] = [
  {
    name: 'lint',
    summary: 'List the problems in the notes and the memory folder',
    example: 'pk lint --strict --format github',
    writes: true,
    flags: [{ syntax: '--fix', help: 'apply the safe fixes first' }, ...ISSUE_FLAGS],
    async run(invocation) {
      const { fix, dryRun } = invocation.flags
      checkIssueFormat(invocation)
      if (dryRun && !fix) throw new PkError('usage', '--dry-run goes with --fix. Without --fix, lint writes nothing.')
      const fixing = fix ? await invocation.call('lintFix', {}) : undefined
      const json = { ...(await invocation.call('lint', {})), ...fixing }
      return {
        json,
        text: async () => (await texts()).describeLint(json, await annotationsIfAsked(invocation, json.issues)),
        failed: hasFailed(invocation, json.summary.by_severity),
      }
    },
  },
  {
    name: 'memory check',
    summary: 'List the problems in the memory folder; only errors fail',
    example: 'pk memory check --strict',
    flags: ISSUE_FLAGS,
    async run(invocation) {
      checkIssueFormat(invocation)
      const json = await invocation.call('memoryCheck', {})
      return {
        json,
        text: async () => (await texts()).describeMemoryCheck(json, await annotationsIfAsked(invocation, json.issues)),
        failed: hasFailed(invocation, json.summary.by_severity),
      }
    },
  },
  operationCommand({
    name: 'memory pre-commit',
    summary: 'What the git hook runs: exit 3 if the memory folder has errors',
    example: 'pk memory pre-commit --stage',
    operation: 'memoryPreCommit',
    flags: [{ input: 'stage' }],
    async run(invocation, input) {
      const json = await invocation.call('memoryPreCommit', input)
      const { FINDING_EXIT_CODE } = await import('../../../subjects/connect/git-scripts')
      return {
        json,
        text: async () => (await texts()).describePreCommit(json),
        failed: json.issues.length > 0,
        failureCode: FINDING_EXIT_CODE,
      }
    },
  }),
]
