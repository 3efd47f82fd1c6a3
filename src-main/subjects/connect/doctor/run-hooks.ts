import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { unlessUnreadable } from '../../../base/files/unreadable'
import { CLIENTS, hookCall, hooksOf, type ClientId } from '../../../clients/clients'
import { MEMORY_FOLDER } from '../../../notes/layout'
import { isOurLine, type ConfiguredLine } from '../client-parts'
import type { Finding } from './check'
import type { HookShell } from './hook-shell'
import { PROBE_TIMEOUT_MS, runProbe, type Ran } from './run-pk'

const GOAL = 'Answer the doctor'

/**
 * Plays one session through the installed lines, in the client's shell and a throwaway project. In the real one it
 * would leave a session behind, and could recover someone else's. A line that `pk` did not write is never run.
 */
export async function runHooks(client: ClientId, lines: ConfiguredLine[], shell: HookShell): Promise<Finding[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'pk-doctor-')))
  const root = join(scratch, 'project')
  try {
    mkdirSync(join(root, MEMORY_FOLDER), { recursive: true })
    writeFileSync(join(root, MEMORY_FOLDER, 'TASK.md'), `# Task\n\nstatus: in-progress\n\n- Goal: ${GOAL}\n`)
    writeFileSync(join(root, 'edited.txt'), '')
    // A busy machine must not pass for a broken hook.
    const env = { PK_CACHE_DIR: join(scratch, 'cache'), PK_HOOK_DEADLINE_MS: String(PROBE_TIMEOUT_MS / 2) }
    const run = (line: string, event: string): Promise<Ran> =>
      runProbe(shell.program, [...shell.args, line], { cwd: root, env, input: payloadFor(client, event, root) })
    const findings: Finding[] = []
    const [passed, foreign]: [string[], string[]] = [[], []]
    for (const hook of hooksOf(client)) {
      const { event, kind } = hook
      const line = lines.find((one) => one.hook.event === event)?.[shell.reads]
      if (line === undefined) continue
      const isOurs = isOurLine(line, client, hook)
      if (!isOurs) foreign.push(event)
      const call = hookCall(client, event)
      const fault = faultOf(await run(isOurs ? line : call, event), kind === 'start')
      // The line hides what the shell or pk complains of.
      const cause = fault && isOurs ? (await run(call, event)).fault : undefined
      if (fault) findings.push({ status: 'error', message: `The ${event} hook failed: ${cause ?? fault}` })
      else passed.push(event)
    }
    if (findings.length === 0 && passed.length > 0) {
      findings.push({ status: 'ok', message: `These hooks ran in ${basename(shell.program)}: ${passed.join(', ')}.` })
    }
    const message = `Your own lines were not run, only "pk hook" in their place: ${foreign.join(', ')}.`
    return foreign.length > 0 ? [...findings, { status: 'warning', message }] : findings
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

function payloadFor(client: ClientId, event: string, cwd: string): string {
  const tool = { tool_name: CLIENTS[client].hooks.tools.edit[0], tool_input: { file_path: join(cwd, 'edited.txt') } }
  return JSON.stringify({
    session_id: 'pk-doctor',
    hook_event_name: event,
    cwd,
    source: 'startup',
    prompt: GOAL,
    ...tool,
  })
}

function faultOf({ stdout, fault }: Ran, mustBrief: boolean): string | undefined {
  if (fault) return fault
  const isJson = unlessUnreadable(() => typeof JSON.parse(stdout) === 'object')
  if (stdout.trim() && !isJson) return 'it printed something other than one JSON object.'
  return mustBrief && !stdout.includes(GOAL) ? 'it gave no brief.' : undefined
}
