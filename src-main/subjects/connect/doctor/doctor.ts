import { version } from '../../../../package.json'
import { repositoryOf, type Repository } from '../../../base/git/repository'
import { CLIENTS, hookCall, hooksOf, type ClientId, type HookKind } from '../../../clients/clients'
import { posixLine } from '../../../clients/hook-lines'
import { Draft } from '../../../project/changes/draft'
import type { Context } from '../../define'
import { connectedLines } from '../client'
import type { ConfiguredLine } from '../client-parts'
import { connections, type Connection } from '../connections'
import { Setup } from '../setup'
import type { Target } from '../targets'
import { approvalsOf } from './approvals'
import type { Check, Finding } from './check'
import { shakeHands } from './handshake'
import { hookShell } from './hook-shell'
import { checkParsers } from './parsers'
import { checkPlace } from './place'
import { runHooks } from './run-hooks'
import { lastLine, runPkOnPath } from './run-pk'

const PURPOSES: Record<HookKind, string> = {
  start: 'give the brief',
  'subagent-start': 'give subagents the rules',
  prompt: 'give the notes for a prompt',
  'before-tool': 'refuse what breaks a strong rule',
  'after-tool': 'give the rules for reads, edits and commands',
  'tool-failed': 'check what a failed command wrote',
  compact: 'give the rules again after compaction',
  'turn-end': 'check the changes of a turn',
  'session-end': 'close the session',
}

/** Tests `only`, or else all that is connected. It runs `pk` alone, never a command that a project's file names. */
export async function doctor(
  context: Context,
  { target: only }: { target?: Target },
): Promise<{ ok: boolean; checks: Check[] }> {
  const { project } = context
  const examined = (await connections(context)).connections.filter(({ target, state }) =>
    only ? target === only : state !== 'none',
  )
  const repository = await repositoryOf(project.root)
  const command = await checkCommand(project.root)
  const canRun = command.status !== 'error'
  const server = canRun && only !== 'git' ? [await shakeHands(project.root)] : []
  const own = examined.map(async (connection): Promise<Check[]> => {
    const { target, failure } = connection
    if (failure) return about(target, 'settings', [{ status: 'error', message: failure }])
    if (target === 'git') return checkGit(connection, !!project.layout.memory)
    const lines = connectedLines(new Setup(project.root, new Draft(project.root)), target)
    const hooks = canRun ? await runHooks(target, lines, hookShell(target, project.root)) : []
    return checkClient(target, connection, [...hooks, ...checkOlderLines(target, lines)], project.root, repository)
  })
  const message = 'No agent is connected in the project\'s files. Run "pk install claude", or name another client.'
  const hasAgent = only !== undefined || examined.some(({ target }) => target !== 'git')
  const checks = [
    ...about(null, 'command', [command, ...(await checkParsers())]),
    ...about(null, 'server', server),
    ...about(null, 'settings', await checkPlace(project.root)),
    ...about(null, 'settings', hasAgent ? [] : [{ status: 'warning', message }]),
    ...(await Promise.all(own)).flat(),
  ]
  return { ok: checks.every(({ status }) => status !== 'error'), checks }
}

function about(target: Target | null, subject: Check['subject'], findings: Finding[]): Check[] {
  return findings.map((finding) => ({ target, subject, ...finding }))
}

async function checkCommand(root: string): Promise<Finding> {
  const { stdout, fault } = await runPkOnPath(['--version'], root)
  if (fault)
    return { status: 'error', message: `"pk" cannot run, so no client can use it: ${fault.replace(/\.$/, '')}.` }
  const found = lastLine(stdout)
  if (found === version) return { status: 'ok', message: `pk ${version} is on the PATH.` }
  return { status: 'warning', message: `The "pk" on the PATH says "${found}", and this one is ${version}.` }
}

/** They may work here, and still fail a teammate. */
function checkOlderLines(client: ClientId, lines: ConfiguredLine[]): Finding[] {
  const older = lines.filter(({ hook, windows }) => windows === posixLine(hookCall(client, hook.event)))
  const events = older.map(({ hook }) => hook.event).join(', ')
  const message = `These lines do not run in PowerShell, as on Windows: ${events}. Run "pk install ${client}" to renew them.`
  return older.length > 0 ? [{ status: 'warning', message }] : []
}

function checkGit({ missing, checksStagedLines }: Connection, hasMemory: boolean): Check[] {
  const half = (subject: 'hook' | 'driver', name: string): Check[] =>
    about('git', subject, [
      missing.includes(subject)
        ? { status: 'warning', message: `The ${name} is not set up. Run "pk install git".` }
        : { status: 'ok', message: `The ${name} is set up.` },
    ])
  const message = 'The pre-commit hook checks the staged lines against the strong rules.'
  const staged = about('git', 'hook', checksStagedLines ? [{ status: 'ok', message }] : [])
  if (checksStagedLines && !hasMemory) return staged
  return [...half('hook', 'pre-commit hook'), ...staged, ...half('driver', 'merge driver')]
}

function checkClient(
  client: ClientId,
  { state, missing: absent, outdated = [], hasCustomServer }: Connection,
  hooks: Finding[],
  root: string,
  repository: Repository | undefined,
): Check[] {
  const { name } = CLIENTS[client]
  const { limit } = CLIENTS[client].hooks
  const approvals = approvalsOf(client, root, repository)
  const missing = absent.filter((part) => part !== 'server' || !approvals?.hasOwnServer)
  const lacking = [
    ...(missing.includes('server') ? ['the MCP server'] : []),
    ...hooksOf(client).flatMap(({ event, kind }) => {
      if (missing.includes(event)) return `the ${event} hook, to ${PURPOSES[kind]}`
      return outdated.includes(event) ? `more tools for the ${event} hook, to ${PURPOSES[kind]}` : []
    }),
  ]
  const install = `"pk install ${client}"`
  const trust = CLIENTS[client].hooks.trustsEachHook ? ` ${name} then asks you to trust the changed hooks.` : ''
  const message =
    state === 'none'
      ? `It is not set up in the project's files. Run ${install}.`
      : `Run ${install} to add ${lacking.join('; ')}.${lacking.length > Number(missing.includes('server')) ? trust : ''}`
  const settings: Finding[] = [
    lacking.length === 0
      ? { status: 'ok', message: `The server and the hooks are in its settings.${limit ? ` ${limit}` : ''}` }
      : { status: 'warning', message },
  ]
  if (hasCustomServer) {
    settings.push({ status: 'warning', message: `Your own "pk" server in ${CLIENTS[client].files.mcp} was not run.` })
  }
  const approval: Finding[] = approvals
    ? approvals.waiting.map((message) => ({ status: 'waiting', message }))
    : [{ status: 'warning', message: `pk cannot see what ${name} has approved. Check its MCP and hook settings.` }]
  if (approval.length === 0) approval.push({ status: 'ok', message: 'Nothing awaits your approval.' })
  return [
    ...about(client, 'settings', settings),
    ...about(client, 'hook', hooks),
    ...about(client, 'approval', state === 'none' ? [] : approval),
  ]
}
