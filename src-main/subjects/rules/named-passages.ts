import { excerpt, oneLine } from '../../base/text/excerpt'
import type { Project } from '../../project/project'
import { rulebookOf } from './rulebook'

export interface NamedPassage {
  id: string
  title: string
  path: string
  line: number
}

const TITLE_LENGTH = 80

/** The passages among these ids, since a passage's id tells a reader nothing. */
export async function namedPassages(project: Project, ids: string[]): Promise<NamedPassage[]> {
  const wanted = new Set(ids.filter((id) => !project.vault.node(id)))
  if (wanted.size === 0) return []
  return (await rulebookOf(project)).passages
    .filter(({ id }) => wanted.has(id))
    .map(({ id, text, path, line }) => ({
      id,
      path,
      line,
      title: excerpt(oneLine(text).replace(/^[-*+] /, ''), TITLE_LENGTH),
    }))
}
