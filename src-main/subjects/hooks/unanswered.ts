import { causeOf } from '../../base/errors'
import type { HookKind } from '../../clients/clients'
import type { HookAnswer } from './answer'
import { missedStart } from './marks'
import type { HookCall } from './session'
import type { ToolCall } from './tool-call'

type Event = HookCall & { kind: HookKind; tool?: ToolCall }

const BEGINS_CONTEXT: readonly HookKind[] = ['start', 'subagent-start', 'compact']

export const TURN_UNCHECKED = 'pk had no time to check this turn\'s changes against the rules. "pk check" does.'

/** What a hook says in place of its work when the index is cold. Before a tool, the hook after that call says it. */
export function coldAnswer({ kind, tool }: Event): HookAnswer {
  const said: Partial<Record<HookKind, HookAnswer>> = {
    start: {
      context:
        "This project's brief is not ready yet. It follows in a later message, and `pk session brief` prints it.",
    },
    'subagent-start': { context: "This project's rules are not ready yet. They follow in a later message." },
    prompt: { context: 'pk had no time to look for notes on this prompt. `pk preflight "<task>"` does.' },
    'after-tool':
      tool?.edits.length || tool?.shell
        ? { context: "pk had no time to check this against the project's rules. `pk check` does." }
        : {},
    'turn-end': { line: TURN_UNCHECKED },
  }
  return { cold: true, ...said[kind] }
}

/** The same at the deadline, which may have come before anything was saved. Synchronous. */
export function lateAnswer(event: Event): HookAnswer {
  if (BEGINS_CONTEXT.includes(event.kind)) missedStart(event).set()
  return coldAnswer(event)
}

/** A fault that lasts, such as a library that this system cannot load, is told once: at the start. */
export function failedAnswer(event: Event, error: unknown): HookAnswer {
  if (BEGINS_CONTEXT.includes(event.kind)) missedStart(event).set()
  if (event.kind !== 'start') return {}
  const line = `pk could not give this project's brief and rules: ${causeOf(error).slice(0, 300)}`
  return { line, context: `${line}\n\`pk doctor\` tests the set-up.` }
}
