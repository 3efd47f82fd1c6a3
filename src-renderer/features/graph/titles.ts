import type { DrawnNode } from '../../../src-main/subjects/graph/drawing'
import { typeLabel } from '../../ui/node-types'
import { t } from './messages'

/** A group of all the nodes of one type is named in the reader's language. */
export function titleOf({ title, type }: DrawnNode): string {
  return title || (type === 'file' ? t('files') : typeLabel(type, 'many'))
}

/** Inside a folder, a path is given from there. */
export function titleIn(node: DrawnNode, group: DrawnNode | undefined): string {
  const title = titleOf(node)
  return group?.type === 'folder' && title.startsWith(group.title) ? title.slice(group.title.length) || title : title
}

/** Any other scaffold is only a way to its members, and has nothing to select or open. */
export function hasCard({ scaffold, id }: DrawnNode): boolean {
  return !scaffold || id.startsWith('folder:')
}
