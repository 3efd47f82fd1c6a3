import { isRetired } from '../../notes/vault/ranking'
import type { Context } from '../define'
import { Tracker } from '../drift/track'

/** It reads every cited file, which the rest of the Overview need not wait for. */
export function untrackedCitations({ project }: Context): { count: number } {
  const tracker = new Tracker(project)
  const stable = project.vault.nodes().filter((node) => node.maturity === 'stable' && !isRetired(node))
  return { count: stable.flatMap((node) => tracker.untracked(node)).length }
}
