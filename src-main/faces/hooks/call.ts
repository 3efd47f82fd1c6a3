import { CLIENTS } from '../../clients/clients'
import { hasKnowledge, layoutOf, type ProjectLocation } from '../../project/locate'
import { hookAfterTool } from '../../subjects/hooks/after-tool'
import type { HookAnswer } from '../../subjects/hooks/answer'
import { hookBeforeTool } from '../../subjects/hooks/before-tool'
import { hookPrompt } from '../../subjects/hooks/prompt'
import { QuickAccess, type Clock } from '../../subjects/hooks/quick-access'
import { followHook } from '../../subjects/sessions/live/move'
import { projectOfSession } from '../../subjects/sessions/live/whereabouts'
import { whoseSession } from '../../subjects/sessions/live/whose-session'
import type { HookEvent } from './payload'
import type { EventProjects } from './projects'

/** The project and checkout that the event belongs to. Its session is there when this returns. */
export async function settleEvent(projects: EventProjects, event: HookEvent): Promise<ProjectLocation | undefined> {
  const { editedIn } = projects
  const id = whoseSession({ via: 'hook', client: event.client, sentId: event.id }, () => [])
  const location = projectOfSession(projects, () => id)
  if (!location) return undefined
  const sighting = { clientRoot: location.root, editedIn, bySubagent: !!event.subagent }
  return { ...location, root: id === undefined ? (editedIn ?? location.root) : await followHook(id, sighting) }
}

/** Prompts and actions come so often that they pass the table of operations by, which takes long to load. */
export async function callHook(
  location: ProjectLocation,
  event: HookEvent,
  clock: Clock,
  now = new Date(),
): Promise<HookAnswer> {
  const layout = layoutOf(location)
  if (!hasKnowledge(layout)) return {}
  const access = new QuickAccess(location, layout, now, clock)
  const { client, kind, tool } = event
  if (tool) return (kind === 'before-tool' ? hookBeforeTool : hookAfterTool)(access, { ...event, tool })
  if (kind === 'prompt') return hookPrompt(access, event)

  clock.watch()
  // A person may change a rule between turns. Where no hook hears of a prompt, the turn's first action looks.
  if (kind === 'turn-end' && !CLIENTS[client].hooks.events.prompt) access.distrust()
  if (kind === 'start') access.unlessOutdated('real')
  return (await import('./dispatched')).dispatchHook(location, event, now)
}
