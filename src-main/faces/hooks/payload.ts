import { resolve } from 'node:path'
import { CLIENTS, senderOf, type ClientId, type HookKind } from '../../clients/clients'
import type { ToolCall } from '../../subjects/hooks/tool-call'
import { textOf, type Payload } from './stdin'
import { readToolCall } from './tool-call'

/** What a client said, in pk's words. */
export interface HookEvent {
  client: ClientId
  kind: HookKind
  /** The payload's own name for the event, which shows what dialect its sender reads. */
  sentAs: unknown
  cwd: string
  id?: string
  /** A subagent shares its parent's session, but not its context. */
  subagent?: string
  source?: string
  prompt: string
  tool?: ToolCall
  /** The client can put a tool call to its user. */
  mayAskUser: boolean
  /** False when the turn was cut short, or goes on only because a hook asked. */
  mayAsk: boolean
}

/** Gemini puts the start hook's text in front of a headless prompt. */
const HOOK_CONTEXT = /^(?:\s*<hook_context>.*?<\/hook_context>)+/s

/**
 * Takes each key in every client's spelling, since clients run one another's hooks. Undefined for a tool call that
 * cannot matter.
 */
export function readHookEvent(named: ClientId, kind: HookKind, payload: Payload): HookEvent | undefined {
  const client = senderOf(named, payload)
  const roots: unknown[] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : []
  const cwd = resolve(textOf(payload.cwd, ...roots) ?? '.')
  const isTool = kind === 'before-tool' || kind === 'after-tool'
  const tool = isTool ? readToolCall(kind, payload, cwd) : undefined
  if (isTool && !tool) return undefined
  const subagent = textOf(payload.agent_id, payload.agentId)
  // Copilot ends a subagent's turn with the main agent's event. The main turn's own end follows.
  if (subagent && kind === 'turn-end') return undefined
  const id = textOf(payload.conversation_id, payload.session_id, payload.sessionId)
  return {
    client,
    kind,
    cwd,
    // Copilot gives a subagent a session of its own, but the work is the parent's.
    id: (subagent && id === subagent ? textOf(payload.parent_agent_id, payload.parentAgentId) : undefined) ?? id,
    subagent,
    source: textOf(payload.source),
    prompt: (textOf(payload.prompt, payload.initialPrompt) ?? '').replace(HOOK_CONTEXT, '').trim(),
    tool,
    mayAskUser: CLIENTS[client].hooks.canAsk({ env: process.env, permissionMode: payload.permission_mode }),
    sentAs: payload.hook_event_name,
    mayAsk: !payload.stop_hook_active && !payload.loop_count && (payload.status ?? 'completed') === 'completed',
  }
}
