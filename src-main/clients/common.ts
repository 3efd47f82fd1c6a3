import type { AnswerDialect, InstalledHook } from './client'

export const MCP_SERVER = { name: 'pk', command: 'pk', args: ['mcp'] } as const

/** Claude Code's form of a hook entry, which other clients copied. They differ in the unit of `timeout`. */
export function groupedEntry({ matcher, command }: InstalledHook, timeout: number, fields: object = {}): object {
  return { ...(matcher && { matcher }), hooks: [{ type: 'command', command, ...fields, timeout }] }
}

/** Claude Code's answers, which other clients copied. Add no key: Codex drops an answer with one it does not know. */
export const CLAUDE_ANSWERS: AnswerDialect = {
  context: ({ event, text, line }) => ({
    systemMessage: line,
    hookSpecificOutput: { hookEventName: event, additionalContext: text },
  }),
  line: (systemMessage) => ({ systemMessage }),
  ask: (reason) => ({ decision: 'block', reason }),
  refusal: (reason) => permission('deny', reason),
  question: (reason) => permission('ask', reason),
}

function permission(permissionDecision: 'deny' | 'ask', permissionDecisionReason: string): object {
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason } }
}
