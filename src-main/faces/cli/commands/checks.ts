import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { PkError } from '../../../base/errors'
import { resolveInside } from '../../../base/files/paths'
import type { Command } from '../command'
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

export const checksCommands: Command[] = [
  operationCommand({
    name: 'check',
    summary: "Find the code that breaks the rules' checks; a strong rule fails",
    example: 'pk check --since origin/main --format github',
    operation: 'check',
    flags: [
      { input: 'since', value: 'ref' },
      { input: 'files', name: '--file', value: 'path', help: 'only this file or folder (repeatable)' },
      ...ISSUE_FLAGS,
    ],
    async run(invocation, { since, files }) {
      checkIssueFormat(invocation)
      const { root } = await invocation.project()
      const json = await invocation.call('check', { since, files: files?.map((file) => existingPath(root, file)) })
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
