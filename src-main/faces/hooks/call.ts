import { call } from '../../operations/dispatch'
import type { ProjectLocation } from '../../project/locate'
import { openProject, Project } from '../../project/project'
import type { HookAnswer } from '../../subjects/hooks/answer'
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

export function callHook(location: ProjectLocation, event: HookEvent): Promise<HookAnswer> {
  const project = new Project(location)
  // A hook is too short-lived to need a second scan of the files, unless it writes one itself.
  project.watched = true
  return call(project, event.delegation ? 'hookDelegation' : OPERATIONS[event.kind], event, {
    face: 'hook',
    actor: { kind: 'agent', name: event.client },
  })
}

export async function buildIndex(root: string): Promise<void> {
  const project = openProject(root)
  await call(project, 'hookIndex', {}, { face: 'hook' })
  project.close()
}
