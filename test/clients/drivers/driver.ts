import type { Machine } from '../machine'
import type { Dialect, ToolCall } from '../model'

/** All that differs between the clients. */
export interface Driver extends Dialect {
  id: 'claude' | 'codex' | 'gemini' | 'copilot'
  /** Points the client at the mock model, and returns the variables that it needs. */
  configure(machine: Machine, modelUrl: string): NodeJS.ProcessEnv
  /** Answers the client's trust prompts as a user would, in the throwaway home. */
  approve(machine: Machine, options?: { awaitsServer: boolean }): Promise<void>
  /** The arguments for one headless prompt. */
  headless(prompt: string, options: { resume?: boolean }): string[]
  mcp(tool: string, args: object, from?: 'plugin'): ToolCall
  shell(command: string): ToolCall
  read(root: string, path: string): ToolCall
  create(root: string, path: string, text: string): ToolCall
  /** Replaces one line of a file that this chat has created. */
  change(root: string, path: string, line: string, replacement: string): ToolCall
  /** Starts a subagent that may edit files. */
  delegate(task: string): ToolCall
  /** How a subagent hands back its result. */
  report(text: string): string | ToolCall
}
