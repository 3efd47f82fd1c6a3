import { join } from 'node:path'
import { isSameValue } from '../../base/text/same-value'
import type { ProjectLayout } from '../../notes/layout'
import { JsonCache } from '../../project/index/json-cache'
import { scanProject, type ScannedFile } from '../../project/index/scan'
import { areUnchanged, currentStamp, sumOf, type Stamps, type StampSum } from '../../project/index/stamp'
import type { ProjectLocation } from '../../project/locate'
import type { HeldRule } from '../checks/held-rule'
import { SourceList } from '../instructions/source-list'
import type { TriggerList } from '../rules/may-fire'
import type { RulebookOrigin } from '../rules/rulebook'

/** What the hooks of an action need to know of a project's rules, compiled so that most can do without the engine. */
export interface Digest {
  /** Another for each compilation. */
  id: string
  language?: string
  checked: Omit<HeldRule, 'covers'>[]
  triggers: TriggerList

  layout: ProjectLayout
  /** Of the files that the index covers. */
  sum: StampSum | null
  /** Of the folders that hold those, and of the files that rules were read or imported from. */
  stamps: Stamps
  sources: Omit<RulebookOrigin, 'inputs'>
}

/** It is in the user's cache folder, so that no clone can bring one. */
export function digestCache({ root, namedVault }: ProjectLocation): JsonCache<Digest> {
  return new JsonCache(join(root, namedVault ?? ''), 'digest')
}

/**
 * Takes no longer in a large vault. It sees every change by `pk`, which renames each file into its place, and every
 * change to a source. It misses a note that was written in place, and a new source.
 */
export function holdsAtAGlance(root: string, layout: ProjectLayout, digest: Digest): boolean {
  return isSameValue(digest.layout, layout) && areUnchanged(root, digest.stamps)
}

export interface Scan {
  files: ScannedFile[]
  folders: Stamps
}

export function scanWithFolders(root: string, layout: ProjectLayout): Scan {
  const folders: Stamps = []
  const files = scanProject(root, layout, (folder) => folders.push([folder, currentStamp(root, folder)]))
  return { files, folders }
}

/** Whether nothing has changed that a glance misses. */
export function holdsInFull(root: string, { files }: Scan, { sum, layout, sources }: Digest): boolean {
  if (!sum || !isSameValue(sum, sumOf(files))) return false
  return !layout.vault || isSameValue(new SourceList(root).withoutWalking(sources.patterns), sources.listed)
}
