import { writeSync } from 'node:fs'
import type { HookAnswer } from '../../subjects/hooks/answer'
import type { HookEvent } from './payload'

/** Codex drops the whole answer for one key that it does not know. */
function inDialect(
  { client }: HookEvent,
  hookEventName: string,
  { context, line, ask }: HookAnswer,
): object | undefined {
  if (ask) return client === 'cursor' ? { followup_message: ask } : { decision: 'block', reason: ask }
  if (!context) return undefined
  if (client === 'cursor') return { additional_context: context }
  if (client === 'copilot') return { additionalContext: context }
  return { systemMessage: line, hookSpecificOutput: { hookEventName, additionalContext: context } }
}

/** Synchronous, since the process exits next. A pipe's buffer holds any answer. */
export function writeAnswer(event: HookEvent, eventName: string, answer: HookAnswer): void {
  const output = inDialect(event, eventName, answer)
  if (output) writeSync(1, `${JSON.stringify(output)}\n`)
}
