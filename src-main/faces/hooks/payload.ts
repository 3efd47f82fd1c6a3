import { resolve } from 'node:path'
import { CLIENTS, senderOf, type ClientId, type HookKind } from '../../clients/clients'
import { asPayload, type Payload } from './stdin'

/** What a client said, in pk's words. */
export interface HookEvent {
  client: ClientId
  kind: HookKind
  cwd: string
  id?: string
  /** A subagent shares its parent's session, but not its context. */
  subagent?: string
  source?: string
  prompt: string
  /** Absolute. */
  files: string[]
  /** False when the turn was cut short, or goes on only because a hook asked. */
  mayAsk: boolean
}

const PATH_KEYS = ['file_path', 'notebook_path', 'filePath', 'path']
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm
/** Gemini puts the start hook's text in front of a headless prompt. */
const HOOK_CONTEXT = /^(?:\s*<hook_context>.*?<\/hook_context>)+/s

function textOf(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === 'string' && value !== '')
}

/**
 * Takes each key in every client's spelling, since clients run one another's hooks. Undefined for a tool that changes
 * no file.
 */
export function readHookEvent(named: ClientId, kind: HookKind, payload: Payload): HookEvent | undefined {
  const client = senderOf(named, payload)
  const roots: unknown[] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : []
  const cwd = resolve(textOf(payload.cwd, ...roots) ?? '.')
  const files = kind === 'edit' ? editedFiles(named, payload).map((path) => resolve(cwd, path)) : []
  if (kind === 'edit' && files.length === 0) return undefined
  return {
    client,
    kind,
    cwd,
    id: textOf(payload.conversation_id, payload.session_id, payload.sessionId),
    subagent: textOf(payload.agent_id),
    source: textOf(payload.source),
    prompt: (textOf(payload.prompt, payload.initialPrompt) ?? '').replace(HOOK_CONTEXT, '').trim(),
    files,
    mayAsk: !payload.stop_hook_active && !payload.loop_count && (payload.status ?? 'completed') === 'completed',
  }
}

function editedFiles(client: ClientId, payload: Payload): string[] {
  // Not every client applies a hook's matcher.
  if (!CLIENTS[client].hooks.editTools.includes(textOf(payload.tool_name, payload.toolName) ?? '')) return []
  const given = payload.tool_input ?? payload.toolArgs
  const input = asPayload(given) ?? {}
  const failed = asPayload(payload.tool_response)?.error || asPayload(payload.toolResult)?.resultType === 'failure'
  if (failed || input.command === 'view') return []
  const path = textOf(...PATH_KEYS.map((key) => input[key]))
  if (path) return [path]
  const patch = textOf(input.command, input.input, input.patch, given) ?? ''
  return Array.from(patch.matchAll(PATCHED_FILE), ([, file = '']) => file.trim())
}
