import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { decodeText } from '../../base/text/encoding'
import { unique } from '../../base/text/order'
import { withRenamedReferences, type Renaming } from '../../notes/authoring/rename-references'
import { setFields } from '../../notes/front-matter/edit'
import { stemOf } from '../../notes/layout'
import type { Note } from '../../notes/note'
import type { Planned, WriteContext } from '../define'
import { actorName } from './actor-name'
import { requireSafeId, type Authoring } from './nodes'
import { followOutside } from './outside-links'

export interface Renamed {
  path: string
  /** The other files whose relations or links changed. */
  updated: string[]
  /** Files that name the note and cannot be rewritten, because they are not UTF-8. */
  skipped: string[]
}

const isWithinLimits = (note: Note): boolean => note.problems[0]?.code !== 'limit-exceeded'

/** Plans a new id and file name for a node. The journal and decisions are history, and keep the old id. */
function renameNode(authoring: Authoring, node: Note, newId: string, by: string): Renamed {
  const { project, draft } = authoring
  const { vault } = project
  const to = requireSafeId(newId.normalize('NFC'), 'new id')
  const others = vault.notes().filter((note) => note !== node)
  const namesOf = (note: Note): string[] => [note.id, stemOf(note.path)].map((name) => name.toLowerCase())
  const holder = others.find((note) => [...namesOf(note), ...note.former_ids].includes(to.toLowerCase()))
  if (to === node.id) throw new PkError('invalid-input', `"${to}" already has that id.`)
  if (holder) throw new PkError('invalid-input', `"${to}" is taken by ${holder.path}.`, { file: holder.path })

  const isProfile = node.type === 'project_profile'
  const taken = new Set(others.flatMap(namesOf))
  const names = (isProfile ? [node.id.toLowerCase()] : namesOf(node)).filter((name) => !taken.has(name))
  const isNamed = (name: string): boolean => name === node.id || names.includes(name.toLowerCase())
  const renaming: Renaming = { from: node.id, to, path: isProfile ? '' : node.path, isNamed }

  // The index knows the links in bodies only, and any front-matter field may hold one.
  const files = [...vault.notes().filter(isWithinLimits), ...project.index.documents('memory')].map(({ path }) => path)
  const wanted = namesOf(node).flatMap((name) => [name, encodeURI(name).toLowerCase()])
  const updated: string[] = []
  const skipped: string[] = []
  const relating = new Map(vault.relatingTo(node.id).map((note) => [note.path, vault.teamRelations(note)]))
  for (const file of files) {
    const fields = relating.get(file)?.map(({ field }) => field)
    const bytes = unlessUnreadable(() => readBytes(resolveInside(project.root, file), file))
    const { text, exact } = decodeText(bytes ?? Buffer.of())
    const folded = text.normalize('NFC').toLowerCase()
    const rewritten = wanted.some((name) => folded.includes(name))
      ? withRenamedReferences(file, text, renaming, fields)
      : text
    if (rewritten === text) continue
    if (exact) draft.edit(file, (current) => withRenamedReferences(file, current, renaming, fields))
    if (file !== node.path) (exact ? updated : skipped).push(file)
  }

  const path = isProfile ? node.path : `${node.path.slice(0, node.path.lastIndexOf('/'))}/${to}.md`
  const former_ids = unique([...node.former_ids, node.id]).filter((id) => id !== to)
  draft.move(node.path, path)
  draft.edit(path, (text) => setFields(text, { id: to, former_ids, renamed_by: by }, node.path))
  return { path, updated, skipped }
}

export interface RenameResult extends Renamed {
  /** `from` and `to` are relative to the vault. */
  action: { type: 'rename'; node_id: string; former_id: string; from: string; to: string; by: string }
}

export async function rename(
  context: WriteContext,
  { id, newId, everywhere }: { id: string; newId: string; everywhere: boolean },
): Promise<Planned<RenameResult>> {
  const { project, draft, actor } = context
  const node = project.requireNode(id)
  const by = await actorName(project.root, actor)
  const renamed = renameNode(context, node, newId, by)
  if (everywhere && renamed.path !== node.path) {
    renamed.updated.push(...(await followOutside(context, node.path, renamed.path)))
  }
  const to = renamed.path.slice(project.inVault('').length)
  return {
    result: { action: { type: 'rename', node_id: newId, former_id: id, from: node.source_path, to, by }, ...renamed },
    change: draft.finish(`Rename ${id} to ${newId}`, {
      log: { action: 'pk:govern:rename', summary: newId, details: { former_id: id } },
    }),
  }
}
