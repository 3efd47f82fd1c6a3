import { PkError } from '../../../base/errors'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import { annotationsIfAsked, checkIssueFormat, FORMAT_FLAG } from '../shared-flags'
import type * as Texts from '../../../subjects/drift/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/drift/text')

export const driftCommands: Command[] = [
  operationCommand({
    name: 'drift',
    summary: 'List the notes whose cited code changed since they were verified',
    example: 'pk drift --since origin/main',
    writes: true,
    operation: 'drift',
    flags: [
      { syntax: '--fix', help: 'first point the citations of moved code at its new place' },
      { input: 'since', value: 'ref' },
      { syntax: '--strict', help: 'exit 1 for any drift, not only for missing code in a stable note' },
      FORMAT_FLAG,
    ],
    async run(invocation, input) {
      const { fix, dryRun, strict } = invocation.flags
      checkIssueFormat(invocation)
      if (dryRun && !fix) throw new PkError('usage', '--dry-run goes with --fix. Without --fix, drift writes nothing.')
      const { layout } = await invocation.project()
      const fixing = fix ? await invocation.call('driftFix', input) : undefined
      const json = { ...(await invocation.call('drift', input)), ...fixing }
      const { describeDriftReport, driftAnnotations } = await texts()
      const findings = driftAnnotations(json)
      return {
        json,
        text: async () => describeDriftReport(json, !!layout.vault, await annotationsIfAsked(invocation, findings)),
        failed: strict ? findings.length > 0 : findings.some(({ severity }) => severity === 'error'),
      }
    },
  }),
]
