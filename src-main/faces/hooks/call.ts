import { call } from '../../operations/dispatch'
import type { ProjectLocation } from '../../project/locate'
import { openProject, Project } from '../../project/project'
import type { HookAnswer } from '../../subjects/hooks/answer'
import { followHook } from '../../subjects/sessions/live/move'
import { projectOfSession } from '../../subjects/sessions/live/whereabouts'
import { whoseSession } from '../../subjects/sessions/live/whose-session'
import type { HookEvent } from './payload'
import type { EventProjects } from './projects'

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

/** The project and checkout that the event belongs to. Its session is there when this returns. */
export async function settleEvent(projects: EventProjects, event: HookEvent): Promise<ProjectLocation | undefined> {
  const { editedIn } = projects
  const id = whoseSession({ via: 'hook', client: event.client, sentId: event.id }, () => [])
  const location = projectOfSession(projects, () => id)
  if (!location) return undefined
  const sighting = { clientRoot: location.root, editedIn, bySubagent: !!event.subagent }
  return { ...location, root: id === undefined ? (editedIn ?? location.root) : await followHook(id, sighting) }
}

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
