import { z } from 'zod'
import { CLIENT_IDS } from '../../clients/clients'
import { action } from '../define'
import type { ToolCall } from './tool-call'

/** They save the session file before they look at the index, and measure their text after masking it. */
const HOOK = { faces: ['hook'], secrets: 'masked-by-handler', refresh: 'by-handler' } as const

const session = (): z.ZodObject<{
  client: z.ZodType<(typeof CLIENT_IDS)[number], string>
  id: z.ZodOptional<z.ZodString>
  subagent: z.ZodOptional<z.ZodString>
  subagentType: z.ZodOptional<z.ZodString>
  inVsCode: z.ZodOptional<z.ZodBoolean>
  eventId: z.ZodOptional<z.ZodString>
}> =>
  z.object({
    client: z.enum(CLIENT_IDS),
    id: z.string().optional(),
    subagent: z.string().optional(),
    subagentType: z.string().optional(),
    inVsCode: z.boolean().optional(),
    eventId: z.string().optional(),
  })

/** Only the hooks' face calls these, and it has built the tool call itself. */
const toolUse = (): z.ZodObject<
  ReturnType<typeof session>['shape'] & { tool: z.ZodType<ToolCall, ToolCall>; mayAskUser: z.ZodDefault<z.ZodBoolean> }
> => session().extend({ tool: z.custom<ToolCall>(), mayAskUser: z.boolean().default(false) })

export const hooksOperations = {
  hookStart: action({
    ...HOOK,
    summary: 'Open or resume the session, and give the brief, the strong rules and a short index.',
    input: () => session().extend({ source: z.string().default('startup'), prompt: z.string().default('') }),
    load: async () => (await import('./start')).hookStart,
  }),
  hookSubagentStart: action({
    ...HOOK,
    summary: 'Give a subagent the rules that every context begins with.',
    input: session,
    load: async () => (await import('./subagent-start')).hookSubagentStart,
  }),
  hookDelegation: action({
    ...HOOK,
    summary: 'Tell the actions of a subagent that its client does not name from those of its parent.',
    input: () =>
      session().extend({ delegation: z.object({ task: z.string(), isOver: z.boolean(), takesText: z.boolean() }) }),
    load: async () => (await import('./delegation')).hookDelegation,
  }),
  hookCompact: action({
    ...HOOK,
    summary: 'Forget what the agent was given, so that it gets it again after compaction.',
    input: session,
    load: async () => (await import('./compact')).hookCompact,
  }),
  hookPrompt: action({
    ...HOOK,
    summary: "Give a prompt's confident matches that the session does not have yet.",
    input: () => session().extend({ prompt: z.string() }),
    load: async () => (await import('./full-access')).withFullAccess((await import('./prompt')).hookPrompt),
  }),
  hookBeforeTool: action({
    ...HOOK,
    summary: 'Refuse an edit or a command that would break an approved strong rule.',
    input: toolUse,
    load: async () => (await import('./full-access')).withFullAccess((await import('./before-tool')).hookBeforeTool),
  }),
  hookAfterTool: action({
    ...HOOK,
    summary: 'Give the rules that a read, an edit or a command calls for, and those that it broke.',
    input: toolUse,
    load: async () => (await import('./full-access')).withFullAccess((await import('./after-tool')).hookAfterTool),
  }),
  hookTurnEnd: action({
    ...HOOK,
    summary: 'Save the files that a turn touched, and ask at most once for a record.',
    input: () => session().extend({ mayAsk: z.boolean() }),
    load: async () => (await import('./end')).hookTurnEnd,
  }),
  hookSessionEnd: action({
    ...HOOK,
    summary: 'Mark the session as over. The next start recovers its notes.',
    input: session,
    load: async () => (await import('./end')).hookSessionEnd,
  }),
  hookIndex: action({
    ...HOOK,
    summary: 'Build the index that a hook had no time for, unless another process is at it.',
    input: () => z.object({}),
    load: async () => (await import('./cold-index')).hookIndex,
  }),
}
