import { PkError } from '../../base/errors'
import { composeNode, reviseNode } from '../../notes/authoring/compose'
import { withLinksMoved } from '../../notes/authoring/moved-links'
import { findConflicts } from '../../notes/conflict-markers'
import type { Fields } from '../../notes/front-matter/serialize'
import { idProblem } from '../../notes/ids'
import { notePath, placeOf, type Maturity, type NoteType } from '../../notes/layout'
import type { Note } from '../../notes/note'
import type { Draft } from '../../project/changes/draft'
import { evidenceExists } from '../../project/evidence/exists'
import type { Project } from '../../project/project'

export interface Authoring {
  project: Project
  draft: Draft
}

/** Ids become file names, so every id from outside passes here first. `field` names it in the message. */
export function requireSafeId(id: string, field = 'id'): string {
  const problem = idProblem(id)
  if (problem) throw new PkError('invalid-input', `${field}: "${id.slice(0, 80)}" cannot be an id: ${problem}.`)
  return id
}

/** Until a merge conflict is resolved, nobody knows what the note says. */
export function requireResolved({ draft }: Authoring, { id, path }: Note): void {
  const [conflict] = findConflicts(draft.read(path) ?? '')
  if (!conflict) return
  const message = `"${id}" holds a merge conflict. Keep the right lines and remove the markers first.`
  throw new PkError('conflict', message, { file: path, line: conflict.line })
}

/** Plans a new node in the folder where it belongs, and returns its path. Never replaces a file. */
export function createNode(
  { project, draft }: Authoring,
  fields: Fields & { id: string; type: NoteType; maturity: Maturity },
  body?: string,
): string {
  const path = project.inVault(notePath(fields.type, requireSafeId(fields.id), fields.maturity))
  draft.create(path, composeNode(path, fields, body))
  return path
}

/** Where a node goes when its maturity changes. It keeps its subfolder and file name. */
function pathWithMaturity(project: Project, node: Note, maturity: Maturity): string {
  const place = placeOf(node.source_path)
  if (node.type === 'project_profile' || (place.maturity === maturity && place.type === node.type)) return node.path
  const within = node.source_path.split('/').slice(place.maturity === 'incubating' ? 2 : 1)
  const name = place.type ? within.join('/') : node.source_path.slice(node.source_path.lastIndexOf('/') + 1)
  return project.inVault(`${maturity === 'incubating' ? 'incubating/' : ''}${node.type}s/${name}`)
}

/** Keeps the note's own links. `followMoves` mends those that lead to it, once the whole change is planned. */
export function moveNote({ project, draft }: Authoring, from: string, to: string): void {
  if (from === to) return
  draft.move(from, to)
  draft.edit(to, (text) => withLinksMoved(text, from, to, (path) => evidenceExists(project, path)))
}

/** Plans changes to a node's fields, moving it if `maturity` is among them. Returns the path where it ends. */
export function updateNode(
  { project, draft }: Authoring,
  node: Note,
  fields: Fields & { maturity?: Maturity },
): string {
  if (fields.summary !== undefined) requireResolved({ project, draft }, node)
  const path = fields.maturity ? pathWithMaturity(project, node, fields.maturity) : node.path
  moveNote({ project, draft }, node.path, path)
  draft.edit(path, (text) => reviseNode(path, text, fields))
  return path
}
