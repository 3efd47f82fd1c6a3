import { fixedPart } from '../../base/fixed-part'
import { withoutExclusions } from '../../base/globs'
import { isUnderPrefix } from '../../base/relative-paths'
import { excerpt, oneLine, withoutMark } from '../../base/text/excerpt'
import type { Note } from '../../notes/note'
import type { Passage } from '../rules/rulebook'
import type { DrawnNode, Relation } from './drawing'

export type StatedEdge = [from: string, to: string, relation: Relation]
export type PathKind = 'folder' | 'file'

/** What the graph needs from outside the vault. */
export interface Governance {
  passages: Passage[]
  /** Those of them that are rules. */
  offered: Passage[]
  /** Undefined where there is nothing. */
  kindAt: (path: string) => PathKind | undefined
}

const TITLE_LENGTH = 140

export function fileNode(path: string): DrawnNode {
  return { id: `file:${path}`, type: 'file', title: path.slice(path.lastIndexOf('/') + 1), path }
}

export function folderNode(path: string): DrawnNode {
  return { id: `folder:${path}`, type: 'folder', title: `${path}/`, path }
}

/** The start of some Markdown as a label, which cannot show its marks. */
export function labelOf(markdown: string): string {
  const plain = withoutMark(markdown)
    .slice(0, 5 * TITLE_LENGTH)
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/`+([^`]*)`*|\*\*|\|[-:| ]*/g, (mark, code?: string) => code ?? (mark === '**' ? '' : ' '))
  return excerpt(oneLine(plain), TITLE_LENGTH)
}

/** The folders and files that patterns name before their first wildcard. */
function placesOf(patterns: string[]): string[] {
  return withoutExclusions(patterns).map(fixedPart).filter(Boolean)
}

/** The sources with their sections and passages, and the paths that rules govern. A path that is gone is left out. */
export function structureOf(
  notes: Note[],
  { passages, offered, kindAt }: Governance,
): { nodes: DrawnNode[]; edges: StatedEdge[] } {
  const nodes: DrawnNode[] = []
  const edges: StatedEdge[] = []
  const governed = new Map<string, DrawnNode | undefined>()
  const govern = (id: string, paths: string[]): void => {
    for (const path of paths) {
      if (!governed.has(path)) {
        const kind = kindAt(path)
        governed.set(path, kind && (kind === 'folder' ? folderNode(path) : { ...fileNode(path), governed: true }))
      }
      const place = governed.get(path)
      if (place) edges.push([id, place.id, 'governs_path'])
    }
  }

  const rules = new Set(offered)
  for (const [path, own] of Map.groupBy(passages, (passage) => passage.path)) {
    const source: DrawnNode = { id: `file:${path}`, type: 'source', title: path, path }
    const scope = placesOf(own[0]?.scope ?? [])
    nodes.push(source)
    govern(source.id, scope)
    // A heading over the whole file is its title, and divides nothing.
    const hasTitle = own.every(({ headings }) => headings[0] === own[0]?.headings[0])
    for (const passage of own) {
      const { id, line, text, curation } = passage
      const headings = passage.headings.slice(hasTitle ? 1 : 0)
      let holder = source.id
      for (const [depth, heading] of headings.entries()) {
        const section = `section:${JSON.stringify([path, ...headings.slice(0, depth + 1)])}`
        nodes.push({ id: section, type: 'section', title: labelOf(heading), path, line })
        edges.push([holder, section, 'contains'])
        holder = section
      }
      nodes.push({
        id,
        type: 'passage',
        title: labelOf(text),
        path,
        line,
        ...(!rules.has(passage) && { unoffered: true }),
      })
      edges.push([holder, id, 'contains'])
      // Outside its source's scope a passage never fires.
      const inScope = (place: string): boolean => scope.length === 0 || scope.some((top) => isUnderPrefix(place, top))
      if (rules.has(passage)) govern(id, placesOf(curation.paths).filter(inScope))
    }
  }
  for (const note of notes) govern(note.id, placesOf(note.applies_when.path_prefixes))
  return { nodes: nodes.concat([...governed.values()].flatMap((place) => place ?? [])), edges }
}
