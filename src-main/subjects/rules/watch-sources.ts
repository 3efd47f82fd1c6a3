import { existsSync } from 'node:fs'
import { currentStamp, type Stamp } from '../../project/index/stamp'
import type { Project, ProjectEvent } from '../../project/project'
import { inputsOfRulebook } from './rulebook'

const POLL_MS = 750

/** Reports each change of a known source or triggers file, until the returned function is called. They are few. */
export function watchSources(project: Project, listener: (event: ProjectEvent) => void): () => void {
  const seen = new Map<string, Stamp>()
  const interval = setInterval(() => {
    for (const [path, stamp] of inputsOfRulebook(project)) if (!seen.has(path)) seen.set(path, stamp)
    const paths: string[] = []
    for (const [path, before] of seen) {
      const stamp = currentStamp(project.root, path)
      if (stamp !== before) paths.push(path)
      seen.set(path, stamp)
    }
    if (paths.length > 0 && existsSync(project.root)) listener({ kind: 'changed', paths })
  }, POLL_MS)
  return () => clearInterval(interval)
}
