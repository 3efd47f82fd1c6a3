// The part of `QuickAccess` that needs the engine.
import type { ProjectLocation } from '../../project/locate'
import { Project } from '../../project/project'
import { vouchForSources } from '../rules/rulebook'
import type { Digest } from './digest'

export { unlessCold, withWarmIndex } from './cold-index'

export function projectOfHook(location: ProjectLocation): Project {
  const project = new Project(location)
  // A hook is too short-lived to need a second scan of the files, unless it writes one itself.
  project.watched = true
  return project
}

/** Spares the project its look at every file. False when the index is no longer the one that the digest was made from. */
export function restOn(project: Project, { sum, sources }: Digest): boolean {
  if (!project.trust(sum)) return false
  vouchForSources(project, sources.listed)
  return true
}
