import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { unlessUnreadable } from '../../../base/files/unreadable'
import { CLIENTS, hooksOf, type ClientId } from '../../../clients/clients'
import { MEMORY_FOLDER } from '../../../notes/layout'
import type { Finding } from './check'
import { PROBE_TIMEOUT_MS, runPkOnPath, type Ran } from './run-pk'

const GOAL = 'Answer the doctor'

/**
 * Plays one session through the client's hooks, in a throwaway project. In the real one it would leave a session
 * behind, and could recover someone else's.
 */
export async function runHooks(client: ClientId): Promise<Finding[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'pk-doctor-')))
  const root = join(scratch, 'project')
  try {
    mkdirSync(join(root, MEMORY_FOLDER), { recursive: true })
    writeFileSync(join(root, MEMORY_FOLDER, 'TASK.md'), `# Task\n\nstatus: in-progress\n\n- Goal: ${GOAL}\n`)
    writeFileSync(join(root, 'edited.txt'), '')
    // A busy machine must not pass for a broken hook.
    const env = { PK_CACHE_DIR: join(scratch, 'cache'), PK_HOOK_DEADLINE_MS: String(PROBE_TIMEOUT_MS / 2) }
    const faults: Finding[] = []
    for (const { event, kind } of hooksOf(client)) {
      const ran = await runPkOnPath(['hook', client, event], root, payloadFor(client, event, root), env)
      const fault = faultOf(ran, kind === 'start')
      if (fault) faults.push({ status: 'error', message: `The ${event} hook failed: ${fault}` })
    }
    const events = hooksOf(client).map(({ event }) => event)
    return faults.length > 0 ? faults : [{ status: 'ok', message: `These hooks ran: ${events.join(', ')}.` }]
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
