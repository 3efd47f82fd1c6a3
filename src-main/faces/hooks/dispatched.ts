import { call } from '../../operations/dispatch'
import type { ProjectLocation } from '../../project/locate'
import { openProject } from '../../project/project'
import type { HookAnswer } from '../../subjects/hooks/answer'
import { projectOfHook } from '../../subjects/hooks/digest-engine'
import type { HookEvent } from './payload'

const OPERATIONS = {
  start: 'hookStart',
  prompt: 'hookPrompt',
  'subagent-start': 'hookSubagentStart',
  'before-tool': 'hookBeforeTool',
  'after-tool': 'hookAfterTool',
  'tool-failed': 'hookAfterTool',
  compact: 'hookCompact',
  'turn-end': 'hookTurnEnd',
  'session-end': 'hookSessionEnd',
} as const

/** Answers an event from the files as they are now, with the whole engine. */
export function dispatchHook(location: ProjectLocation, event: HookEvent, now: Date): Promise<HookAnswer> {
  return call(projectOfHook(location), event.delegation ? 'hookDelegation' : OPERATIONS[event.kind], event, {
    face: 'hook',
    actor: { kind: 'agent', name: event.client },
    now,
  })
}

export async function buildIndex(root: string): Promise<void> {
  const project = openProject(root)
  await call(project, 'hookIndex', {}, { face: 'hook' })
  project.close()
}
