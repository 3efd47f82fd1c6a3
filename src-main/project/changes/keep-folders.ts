import { readdirSync } from 'node:fs'
import { posix } from 'node:path'
import { resolveInside } from '../../base/files/paths'
import { unlessUnreadable } from '../../base/files/unreadable'
import { checkoutOf } from '../../base/git/checkout'
import type { Draft } from './draft'

const PLACEHOLDER = '.gitkeep'

/**
 * Git takes a folder whose files have all gone elsewhere for a renamed one, and then reports a conflict for each file
 * that another branch adds to it. So the folders of `removed` that the draft leaves empty get a placeholder.
 */
export function keepEmptiedFolders(root: string, draft: Draft, removed: Iterable<string>): void {
  if (!checkoutOf(root)) return
  const changes = draft.changes()
  const gone = new Set(changes.flatMap(({ path, after }) => (after ? [] : path)))
  for (const folder of new Set(Array.from(removed, (path) => posix.dirname(path)))) {
    const entries = unlessUnreadable(() => readdirSync(resolveInside(root, folder), { withFileTypes: true }))
    // Other hidden files, such as a file manager's, are seldom tracked.
    const files = entries?.filter(
      (one) => !one.isDirectory() && (one.name === PLACEHOLDER || !one.name.startsWith('.')),
    )
    const isRefilled = changes.some(({ path, after }) => after && posix.dirname(path) === folder)
    if (!isRefilled && files?.every(({ name }) => gone.has(`${folder}/${name}`)))
      draft.write(`${folder}/${PLACEHOLDER}`, '')
  }
}
