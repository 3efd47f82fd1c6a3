import type { Context } from '../define'
import { hookAfterTool } from './after-tool'
import type { HookAnswer } from './answer'
import type { HookCall } from './session'

/** An edit of which only the files are known. */
export function hookEdit(context: Context, { files, ...call }: HookCall & { files: string[] }): Promise<HookAnswer> {
  const edits = files.map((path) => ({ kind: 'other' as const, path }))
  return hookAfterTool(context, { ...call, tool: { reads: [], edits, shell: null } })
}
