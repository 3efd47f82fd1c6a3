import { resolve } from 'node:path'
import { CLIENTS, isFromVsCode, senderOf, type ClientId, type HookKind } from '../../clients/clients'
import { fromClientPath } from '../../project/nearby-projects'
import type { ToolCall } from '../../subjects/hooks/tool-call'
import { textOf, type Payload } from './stdin'
import { readDelegation, readToolCall, type DelegationCall } from './tool-call'
import { typedText } from './typed-text'

/** What a client said, in pk's words. */
export interface HookEvent {
  client: ClientId
  kind: HookKind
  /** The payload's own name for the event, which shows what dialect its sender reads. */
  sentAs: unknown
  cwd: string
  /** The folders of the client's workspace, where it names them. */
  roots: string[]
  id?: string
  /** A subagent shares its parent's session, but not its context. */
  subagent?: string
  subagentType?: string
  inVsCode: boolean
  eventId?: string
  source?: string
  prompt: string
  tool?: ToolCall
  delegation?: DelegationCall
  /** The client can put a tool call to its user. */
  mayAskUser: boolean
  /** False when the turn was cut short, or goes on only because a hook asked. */
  mayAsk: boolean
}

/**
 * Takes each key in every client's spelling, since clients run one another's hooks. Undefined for an event that
 * cannot matter.
 */
export function readHookEvent(named: ClientId, kind: HookKind, payload: Payload): HookEvent | undefined {
  const client = senderOf(named, payload)
  // A borrower would drop the answer to an event that it lacks itself. A prompt is still worth keeping.
  if (kind !== 'prompt' && !CLIENTS[client].hooks.events[kind]) return undefined
  const listed: unknown[] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : []
  const roots = listed.flatMap((root) => textOf(root) ?? []).map((root) => resolve(fromClientPath(root)))
  const cwd = resolve(fromClientPath(textOf(payload.cwd, ...roots) ?? '.'))
  const isTool = kind === 'before-tool' || kind === 'after-tool' || kind === 'tool-failed'
  const tool = isTool ? readToolCall(kind, payload, cwd) : undefined
  const delegation = isTool && !tool ? readDelegation(client, kind, payload) : undefined
  if (isTool && !tool && !delegation) return undefined
  const sent = textOf(payload.prompt, payload.initialPrompt, payload.initial_prompt) ?? ''
  const prompt = typedText(sent)
  if (kind === 'prompt' && !prompt && sent.trim()) return undefined
  const subagent = textOf(payload.agent_id, payload.agentId)
  // Copilot ends a subagent's turn with the main agent's event. The main turn's own end follows.
  if (subagent && kind === 'turn-end') return undefined
  const id = textOf(payload.conversation_id, payload.session_id, payload.sessionId)
  return {
    client,
    kind,
    cwd,
    roots,
    // Copilot gives a subagent a session of its own, but the work is the parent's.
    id: textOf(payload.parent_agent_id, payload.parentAgentId) ?? id,
    subagent,
    subagentType: textOf(payload.agent_type, payload.agentType),
    inVsCode: isFromVsCode(client, payload, process.env),
    eventId: CLIENTS[client].hooks.borrows ? eventIdOf(payload) : undefined,
    source: textOf(payload.source),
    prompt,
    tool,
    delegation,
    mayAskUser: CLIENTS[client].hooks.canAsk({ env: process.env, permissionMode: payload.permission_mode }),
    sentAs: payload.hook_event_name,
    mayAsk: !payload.stop_hook_active && !payload.loop_count && (payload.status ?? 'completed') === 'completed',
  }
}

/** Copilot CLI sends no id, but gives both hooks the same time: one as a number, and one as a date. */
function eventIdOf({ tool_use_id: id, timestamp }: Payload): string | undefined {
  const time = typeof timestamp === 'string' ? Date.parse(timestamp) : timestamp
  return textOf(id) ?? (typeof time === 'number' && time > 0 ? String(time) : undefined)
}
