import { existsSync } from 'node:fs'
import { isTopOfCheckout } from '../../base/files/places'
import { withoutExclusions, isGlob, pathFilter } from '../../base/globs'
import { collapsePath } from '../../base/relative-paths'
import { compareText, unique } from '../../base/text/order'
import { DEFAULT_VAULT_FOLDER } from '../../notes/layout'
import { entriesOf, type Folder } from '../../project/evidence/source-files'
import { isToolFolder } from '../../project/evidence/tool-folders'
import { currentStamp } from '../../project/index/stamp'
import { isClientFolder, isGuidanceFile, whyForeign } from './files'
import { stampOfNames, type SourceWalk } from './source-list'

const TEXT_FILE = /\.(?:mdc?|markdown|mdx|txt)$/i

const isOwnGuidance = (path: string): boolean => isGuidanceFile(path) && !whyForeign(path)

/** Finds the `wanted` files, and those that `patterns` add, less what its `!` patterns take out. Runs no git. */
export function walkSources(root: string, patterns: string[], wanted = isOwnGuidance): SourceWalk {
  const walk: SourceWalk = { patterns, sources: [], folders: [], ignoreFiles: [] }
  const added = withoutExclusions(patterns)
  const isAdded = added.length > 0 ? pathFilter(added) : () => false
  const isKept = pathFilter(patterns.filter((pattern) => pattern.startsWith('!')))
  const isSource = (path: string): boolean => wanted(path) || (TEXT_FILE.test(path) && isAdded(path))
  const has = (folder: string, name: string): boolean => existsSync(`${root}/${folder}${name}`)

  // A file that is named outright counts even where git ignores it.
  const found = added.flatMap((pattern) => (!isGlob(pattern) && TEXT_FILE.test(pattern) && collapsePath(pattern)) || [])
  const queue: Folder[] = [{ folder: '', outer: [] }]
  for (const { folder, outer } of queue) {
    walk.folders.push([folder, currentStamp(root, folder), stampOfNames(root, folder)])
    // A nested repository, worktree or vault is a project of its own.
    if (folder && (isTopOfCheckout(`${root}/${folder}`) || has(folder, DEFAULT_VAULT_FOLDER))) continue
    if (has(folder, '.gitignore'))
      walk.ignoreFiles.push([`${folder}.gitignore`, currentStamp(root, `${folder}.gitignore`)])
    for (const entry of entriesOf(root, { folder, outer }, { wants: isSource, withLinks: true, enters })) {
      if (typeof entry !== 'string') queue.push(entry)
      else found.push(entry)
    }
  }
  const depthOf = (path: string): number => path.split('/').length
  walk.sources = unique(found)
    .filter(isKept)
    .sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b))
  return walk
}

/** Teams often ignore a client's folder as a whole, and commit their rules in it all the same. */
function enters(name: string, depth: number): boolean | 'even-if-ignored' {
  if (name === '.agents') return true
  return isClientFolder(name) ? 'even-if-ignored' : !isToolFolder(name, depth)
}
