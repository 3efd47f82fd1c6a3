import { realFolder } from '../../project/locate'
import { projectAt } from '../../project/nearby-projects'
import { Project } from '../../project/project'
import { followCommand } from '../../subjects/sessions/live/move'
import { findClient } from '../../subjects/sessions/live/owner'
import type { Invocation } from './command'

/** The project in the checkout where the caller's session is, when that is another than the command's own. */
export async function projectOfOwnSession(
  root: string | undefined,
  flags: Invocation['flags'],
  statedId: unknown,
): Promise<Project | undefined> {
  const location = projectAt(realFolder(root ?? process.cwd()))
  if (!location) return undefined
  const caller = {
    via: 'command',
    statedId: typeof statedId === 'string' ? statedId : undefined,
    owner: flags.owner === undefined ? findClient()?.owner : undefined,
    env: process.env,
  } as const
  const home = await followCommand(location.root, caller, { isRootGiven: root !== undefined, isDryRun: !!flags.dryRun })
  return home === location.root ? undefined : new Project({ ...location, root: home })
}
