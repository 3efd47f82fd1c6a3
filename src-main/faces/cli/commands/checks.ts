import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { PkError } from '../../../base/errors'
import { resolveInside } from '../../../base/files/paths'
import type { Command, Invocation, Outcome } from '../command'
import { operationCommand } from '../operation-command'
import { annotationsIfAsked, checkIssueFormat, hasFailed, ISSUE_FLAGS } from '../shared-flags'
import type * as Texts from '../../../subjects/checks/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/checks/text')

/** From the working directory, or else from the project. A mistyped path must not pass as clean. */
function existingPath(root: string, file: string): string {
  const found = [file, resolve(root, file)].find((path) => existsSync(path))
  if (found === undefined) throw new PkError('not-found', `${file} does not exist.`, { file })
  return resolveInside(root, realpathSync(found))
}

async function preCommit(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('checkPreCommit', {})
  const { FINDING_EXIT_CODE } = await import('../../../subjects/connect/git-scripts')
  const text = async (): Promise<string> => (await texts()).describePreCommit(json)
  return { json, text, failed: json.stops, failureCode: FINDING_EXIT_CODE }
}

export const checksCommands: Command[] = [
  operationCommand({
    name: 'check',
    summary: "Find the code that breaks the rules' checks; a strong rule fails",
    example: 'pk check --since origin/main --format github',
    operation: 'check',
    flags: [
      { input: 'since', value: 'ref' },
      { input: 'files', name: '--file', value: 'path', help: 'only this file or folder (repeatable)' },
      { input: 'staged' },
      { syntax: '--pre-commit', help: 'what the git hook runs: as --staged, but exit 3 if a strong rule is broken' },
      ...ISSUE_FLAGS,
    ],
    async run(invocation, { since, files, staged }) {
      if (invocation.flags.preCommit) return preCommit(invocation)
      checkIssueFormat(invocation)
      const { root } = await invocation.project()
      const json = await invocation.call('check', {
        since,
        staged,
        files: files?.map((file) => existingPath(root, file)),
      })
      const text = async (): Promise<string> => {
        const { checkAnnotations, describeCheck } = await texts()
        return describeCheck(json, since, await annotationsIfAsked(invocation, checkAnnotations(json)))
      }
      return {
        json,
        text,
        failed: hasFailed(invocation, { error: json.summary.errors, warning: json.summary.warnings }),
      }
    },
  }),
]
