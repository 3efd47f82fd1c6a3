import type { Context } from '../define'
import type { HookAnswer } from './answer'
import type { HookCall } from './session'
import type { ToolCall } from './tool-call'

export function hookBeforeTool(
  _context: Context,
  _input: HookCall & { tool: ToolCall; mayAskUser: boolean },
): Promise<HookAnswer> {
  return Promise.resolve({})
}
