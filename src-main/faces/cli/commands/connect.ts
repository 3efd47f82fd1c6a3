import { PkError } from '../../../base/errors'
import type { Output } from '../../../operations/table'
import { TARGETS, type Target } from '../../../subjects/connect/targets'
import type { Command, Invocation } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/connect/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/connect/text')

const TARGET = TARGETS.join('|')

function targetOf({ args: [word] }: Invocation): Target {
  const target = TARGETS.find((name) => name === word?.toLowerCase())
  if (!target) throw new PkError('usage', `"${word ?? ''}" is not one of ${TARGETS.join(', ')}.`)
  return target
}

/** Leaves out the change set, whose own diff and undo would miss git's files. */
function setupJson({ target, files, diff, gitSettings, notices, dryRun }: Output<'install'>): object {
  return { target, files, diff, gitSettings, notices, dryRun }
}

export const connectCommands: Command[] = [
  operationCommand({
    name: 'install',
    summary: 'Connect a coding agent, or git, to the project',
    example: 'pk install claude --dry-run',
    required: [TARGET],
    writes: true,
    operation: 'install',
    flags: [{ input: 'personal' }, { input: 'stage' }, { input: 'check' }],
    async run(invocation, input) {
      const answer = await invocation.call('install', { ...input, target: targetOf(invocation) })
      const failed = answer.notices.some(({ code }) => code === 'hook-skipped')
      return { json: setupJson(answer), text: async () => (await texts()).describeInstall(answer), failed }
    },
  }),
  operationCommand({
    name: 'uninstall',
    summary: 'Take out what install added',
    example: 'pk uninstall claude',
    required: [TARGET],
    writes: true,
    operation: 'uninstall',
    flags: [{ input: 'personal' }],
    async run(invocation, input) {
      const answer = await invocation.call('uninstall', { ...input, target: targetOf(invocation) })
      return { json: setupJson(answer), text: async () => (await texts()).describeUninstall(answer) }
    },
  }),
  {
    name: 'doctor',
    summary: 'Test the MCP server and the hooks, and say what awaits your approval',
    example: 'pk doctor codex',
    optional: { name: TARGET },
    async run(invocation) {
      const json = await invocation.call('doctor', {
        target: invocation.args.length ? targetOf(invocation) : undefined,
      })
      return { json, text: async () => (await texts()).describeDoctor(json), failed: !json.ok }
    },
  },
]
