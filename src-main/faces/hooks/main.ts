import { CLIENT_IDS, hookKindOf, isClientId, type HookKind } from '../../clients/clients'
import type { HookAnswer } from '../../subjects/hooks/answer'
import { digestCache } from '../../subjects/hooks/digest'
import { indexerStarted } from '../../subjects/hooks/marks'
import { coldAnswer, failedAnswer, lateAnswer } from '../../subjects/hooks/unanswered'
import { writeAnswer } from './answer'
import { callHook, settleEvent } from './call'
import { exitAtDeadline } from './deadline'
import { readHookEvent } from './payload'
import { projectsOf } from './projects'
import { readPayload } from './stdin'

/** In place of a client: the detached process that a hook leaves a cold index to. */
const INDEX = 'index'

/** Not `before-tool`: the hook after the same call does it, and a busy machine does not need two for each call. */
const STARTS_INDEXER: readonly HookKind[] = ['start', 'subagent-start', 'prompt', 'after-tool', 'tool-failed']

/**
 * Runs `pk hook CLIENT EVENT`. It prints one JSON object or nothing, and exits 0 whatever happens. `nameJob` is told what
 * kind of run it was, so that the code of each kind is kept compiled.
 */
export async function runHook([client = '', name = '']: string[], nameJob?: (job: string) => void): Promise<never> {
  try {
    if (client === INDEX) await (await import('./dispatched')).buildIndex(name)
    else await handle(client, name, nameJob)
  } catch (error) {
    if (process.env.PK_DEBUG) console.error(error)
  }
  // An open standard input would keep the process alive.
  process.exit(0)
}

async function handle(client: string, name: string, nameJob?: (job: string) => void): Promise<void> {
  const kind = isClientId(client) ? hookKindOf(client, name) : undefined
  if (!isClientId(client) || !kind) {
    console.error(`pk: there is no hook "${client} ${name}". Name one of ${CLIENT_IDS.join(', ')}, then its event.`)
    return
  }
  const payload = await readPayload()
  const event = payload && readHookEvent(client, kind, payload)
  if (!event) return
  const projects = projectsOf(event)
  if (!projects) return
  let location = projects.opened[0]

  const finish = (answer: HookAnswer): void => {
    deadline.cancel()
    const said = Object.entries(answer).flatMap(([key, value]) => (value ? key : []))
    nameJob?.([kind, event.tool?.shell ? 'shell' : event.tool?.edits[0]?.kind, ...said].join())
    if (!location) return
    writeAnswer(event, name, answer)
    if (answer.cold && STARTS_INDEXER.includes(kind)) startIndexer(location.root)
  }
  const giveUp = (answer: HookAnswer): void => {
    // The event may have been the only sign of a changed rule.
    if (location && kind !== 'before-tool') digestCache(location).remove()
    finish(answer)
  }
  const deadline = exitAtDeadline(kind, () => {
    giveUp(lateAnswer(event))
  })
  try {
    location = await settleEvent(projects, event)
    const answer = location ? await callHook(location, event, deadline) : {}
    finish(answer.cold ? { ...coldAnswer(event), ...answer } : answer)
  } catch (error) {
    giveUp(failedAnswer(event, error))
    throw error
  }
}

/** It shares no pipe with the client, which would otherwise wait for it. */
function startIndexer(root: string): void {
  if (!indexerStarted(root).set()) return
  const args = [process.argv[1] ?? '', 'hook', INDEX, root]
  // Loaded only now, because most hooks start no process.
  const { spawn } = process.getBuiltinModule('node:child_process')
  spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true }).unref()
}
