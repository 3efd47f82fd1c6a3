import { currentStamp, sumOf, type Stamps } from '../../project/index/stamp'
import type { Project } from '../../project/project'
import { distinctTargets } from '../rules/fired-notes'
import { listTriggers } from '../rules/list-triggers'
import { originOfRulebook, rulebookOf } from '../rules/rulebook'
import type { Digest, Scan } from './digest'
import { rulesInForce } from './full-access'

/** From a project that was refreshed by `scan`, so that no stamp is newer than what it stands for. */
export async function compileDigest(project: Project, scan: Scan): Promise<Digest> {
  const { root, layout } = project
  const imported = distinctTargets(project, 'imported_from').map((path): Stamps[number] => [
    path,
    currentStamp(root, path),
  ])
  const rulebook = await rulebookOf(project)
  const { inputs, ...sources } = originOfRulebook(project)
  return {
    id: Math.random().toString(36).slice(2),
    // JSON leaves out their functions.
    ...(await rulesInForce(project)),
    triggers: listTriggers(project, rulebook),
    layout,
    sum: sumOf(scan.files),
    stamps: [...scan.folders, ...inputs, ...imported],
    sources,
  }
}
