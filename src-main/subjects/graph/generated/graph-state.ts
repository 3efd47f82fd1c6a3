import { closeSync, openSync, readSync } from 'node:fs'
import { revisionOf } from '../../../base/files/read'
import { GRAPH_FILES } from '../../../notes/generated-files'
import type { Project } from '../../../project/project'
import { generatedPath } from './vault-files'

/** The first keys of each graph file's data, so that they can be read without parsing megabytes. */
export interface GraphStamp {
  generated_at: string
  source_revision: string
}

const HEAD_BYTES = 512

/** Changes whenever a note, the usage counts or the vault's settings do, and only then. */
export function sourceRevision(project: Project): string {
  const folder = `${project.vaultFolder}/`
  const lines = [...project.index.files()]
    .filter(([path]) => path.startsWith(folder))
    .map(([path, { revision }]) => `${path.slice(folder.length)}\0${revision}`)
  return revisionOf(Buffer.from(lines.sort().join('\n')))
}

/** Empty for a file that is missing or unreadable. */
function headOf(project: Project, sourcePath: string): string {
  let descriptor: number | undefined
  try {
    const head = Buffer.alloc(HEAD_BYTES)
    descriptor = openSync(generatedPath(project, sourcePath), 'r')
    return head.toString('utf8', 0, readSync(descriptor, head))
  } catch {
    return ''
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

export function stampIn(project: Project, sourcePath: string): Partial<GraphStamp> {
  const head = headOf(project, sourcePath)
  return {
    generated_at: /"generated_at":\s*"([\w:.+-]+)"/.exec(head)?.[1],
    source_revision: /"source_revision":\s*"(\w+)"/.exec(head)?.[1],
  }
}

export function graphState(project: Project): { graphDirty: boolean; lastGraphBuildAt: string | null } {
  if (!project.layout.vault) return { graphDirty: false, lastGraphBuildAt: null }
  const revision = sourceRevision(project)
  return {
    graphDirty: Object.values(GRAPH_FILES).some((path) => stampIn(project, path).source_revision !== revision),
    lastGraphBuildAt: stampIn(project, GRAPH_FILES.data).generated_at ?? null,
  }
}
