import { unlessRefused } from '../../base/errors'
import type { ClientId } from '../../clients/clients'
import { vaultSettings } from '../../project/vault-settings'
import type { Context } from '../define'
import { briefOf } from '../sessions/brief/brief-of'
import { byteLength } from '../sessions/brief/fit'
import { briefKey, hookStateOf, withHookState } from '../sessions/live/hook-state'
import { sessionStart } from '../sessions/start'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { notesFor } from './notes'
import { notePrompt } from './request'
import { HookSession, type Delivery, type HookCall } from './session'
import { howToRecord, RECAP, startLine } from './wording'

/** Clients cut a hook's text at about 10,000 bytes. */
const START_BYTES = 8900
const RULES_SHARE = 0.45
/** A plugin and a project's settings may both run the hook for one event. */
const TWIN_MS = 5000

export async function hookStart(
  context: Context,
  { source, prompt, ...call }: HookCall & { source: string; prompt: string },
): Promise<HookAnswer> {
  const { project, now } = context
  const session = new HookSession(project.root, call, now)
  if (prompt) await notePrompt(session, prompt, now)
  if (!(await isFirstOfTwins(session, call.client, source, now))) return {}
  return unlessCold(project, async () => {
    const { line, ...opening } = await openingOf(context, session, call.client, START_BYTES, source !== 'compact')
    return { context: await session.deliver([opening]), line }
  })
}

/** Also forgets what the agent was given, unless the chat is resumed with its context. */
async function isFirstOfTwins(session: HookSession, client: ClientId, source: string, now: Date): Promise<boolean> {
  const start = { kind: `${client} ${source}`, at: now.getTime() }
  let isFirst = true
  await session.update({}, (sessionFile) => {
    const { start: last, given, turnStarted } = hookStateOf(sessionFile)
    isFirst = last?.kind !== start.kind || Math.abs(start.at - last.at) > TWIN_MS
    if (!isFirst) return sessionFile
    return withHookState(sessionFile, {
      start,
      begun: true,
      given: source === 'resume' ? given.filter((key) => !key.endsWith(briefKey(client))) : [],
      // Compaction comes in the middle of a turn.
      turnStarted: source === 'compact' ? turnStarted : start.at,
    })
  })
  return isFirst
}

/** The brief, the strong rules and a short index, with a line for the user. Recovers abandoned sessions. */
export async function openingOf(
  context: Context,
  session: HookSession,
  client: ClientId,
  budget: number,
  mayRecap: boolean,
): Promise<Delivery & { line: string }> {
  const { project, now } = context
  // Malformed settings are for lint to report, and must not cost the brief.
  const settings = unlessRefused(() => vaultSettings(project))
  const recaps = process.env.PK_RECAP ? process.env.PK_RECAP === '1' : settings?.hooks.recap
  const rules = await notesFor(project, client, Math.floor(budget * RULES_SHARE), { rulesAndIndex: true })
  const rest = [howToRecord(session.id), rules.text.trim(), mayRecap && recaps ? RECAP : '']
    .filter(Boolean)
    .join('\n\n')
  const left = budget - byteLength(`\n${rest}`)
  const started = session.unsaved
    ? { ...(await briefOf(project, now, { sessionId: session.id, budget: left })), recovered: [] }
    : await sessionStart(context, { id: session.id, budget: left })
  const recovered = started.recovered.map(({ notes, title }) => notes.at(-1) ?? title)
  return {
    text: `${started.brief}\n${rest}`,
    keys: [briefKey(client), ...rules.keys],
    delivered: rules.delivered,
    line: startLine(started.task, recovered, settings?.language),
  }
}
