import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { projectPath, resolveInside } from '../../base/files/paths'
import { unlessUnreadable } from '../../base/files/unreadable'
import { compareText, unique } from '../../base/text/order'
import { CLIENTS } from '../../clients/clients'
import { listSourceFiles } from '../../project/evidence/source-files'
import { isInstructionFile, packageFolders } from './files'

const UNLISTED = Object.values(CLIENTS).map(({ instructions }) => instructions.unlisted)
const UNLISTED_FOLDERS = UNLISTED.flatMap(({ folders }) => folders)
const UNLISTED_FILES = UNLISTED.flatMap(({ files }) => files)

/**
 * AGENTS.md, CLAUDE.md, GEMINI.md and the rule files of Copilot, Cursor, Cline and Windsurf, project-relative and
 * sorted. A file and the links to it count once. Needs neither a vault nor git.
 */
export async function findInstructionFiles(
  project: { readonly root: string },
  sourceFiles?: readonly string[],
): Promise<string[]> {
  const { root } = project
  const listed = sourceFiles ?? (await listSourceFiles(project))
  const unlisted = ['', ...packageFolders(listed)].flatMap((folder) => [
    ...UNLISTED_FILES.map((name) => join(root, folder, name)),
    ...UNLISTED_FOLDERS.flatMap((name) => filesUnder(root, join(root, folder, name))),
  ])
  // A folder of rules may be anywhere, and git's listing leaves out the folders of tools.
  const walked = (await import('./walk-sources')).walkSources(root, [], isInstructionFile).sources
  const paths = unique([...listed, ...walked, ...unlisted.map((file) => projectPath(root, file))]).filter(
    isInstructionFile,
  )

  const byRealPath = new Map<string, string>()
  for (const path of paths.sort(compareText)) {
    const real = realInside(root, join(root, path))
    if (!real || !unlessUnreadable(() => statSync(real, { throwIfNoEntry: false }))?.isFile()) continue
    if (!byRealPath.has(real) || real === join(root, path)) byRealPath.set(real, path)
  }
  return [...byRealPath.values()].sort(compareText)
}

function realInside(root: string, path: string): string | undefined {
  return unlessUnreadable(() => resolveInside(root, path))
}

/** Links to folders below it are not followed. */
export function filesUnder(root: string, folder: string): string[] {
  const entries = realInside(root, folder) && unlessUnreadable(() => readdirSync(folder, { withFileTypes: true }))
  return (entries || []).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, join(folder, entry.name)) : [join(folder, entry.name)],
  )
}
