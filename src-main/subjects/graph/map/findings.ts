import { withoutLocation } from '../../../notes/evidence/evidence'
import { checkProject } from '../../checks/check-project'
import type { Context } from '../../define'
import { driftOf, isWatched } from '../../drift/find-drift'

export interface MapFinding {
  path: string
  /** The note or passage. */
  id: string
  title: string
  count: number
}

export interface MapFindings {
  findings: MapFinding[]
  /** False if time ran out before every file was searched. */
  complete: boolean
}

/** The studio's other questions wait meanwhile. */
const TIME_LIMIT_MS = 10_000

export async function mapFindings(
  { project }: Context,
  { kind }: { kind: 'drift' | 'violations' },
): Promise<MapFindings> {
  if (kind === 'drift') {
    const drifted = await driftOf(project, project.vault.nodes().filter(isWatched))
    return {
      findings: counted(drifted.map((one) => ({ ...one, path: one.moved_to ?? withoutLocation(one.path) }))),
      complete: true,
    }
  }
  const { violations, complete } = await checkProject(project, { timeLimitMs: TIME_LIMIT_MS })
  return { findings: counted(violations), complete }
}

function counted(places: { path: string; node_id: string; title: string }[]): MapFinding[] {
  const findings = new Map<string, MapFinding>()
  for (const { path, node_id: id, title } of places) {
    const key = JSON.stringify([path, id])
    findings.set(key, { path, id, title, count: (findings.get(key)?.count ?? 0) + 1 })
  }
  return [...findings.values()].sort((a, b) => b.count - a.count)
}
