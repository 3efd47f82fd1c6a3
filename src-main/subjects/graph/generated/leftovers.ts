import { rmSync } from 'node:fs'
import { unlessRefused } from '../../../base/errors'
import { removeEmptiedFolders } from '../../../base/files/empty-folders'
import { writeJson } from '../../../base/text/json'
import { GRAPH_FILES, LOG_FILE, OBSIDIAN_SETTINGS, PAGE_FILES } from '../../../notes/generated-files'
import type { Project } from '../../../project/project'
import { isUsersOwn } from './obsidian-files'
import { PAGE_NAMES } from './pages'
import { quietFiles } from './quiet-files'
import { generatedPath, isPresent, readGenerated } from './vault-files'

const LOG_LINE = /^(?:# .*|- \S+ `pk:.*|)$/

/** Once init is undone, what was generated for the vault goes too, unless git tracks it or the user added to it. */
export async function removeLeftovers(project: Project): Promise<void> {
  const log = readGenerated(project, LOG_FILE) ?? ''
  const settings = Object.entries(OBSIDIAN_SETTINGS)
  const ours = [
    ...Object.values(GRAPH_FILES),
    ...PAGE_NAMES.filter((name) => !isUsersOwn(project, name)).map((name) => PAGE_FILES[name]),
    ...settings.filter(([path, value]) => readGenerated(project, path) === writeJson(value)).map(([path]) => path),
    ...(log.split(/\r?\n/).every((line) => LOG_LINE.test(line)) ? [LOG_FILE] : []),
  ]
  const quiet = await quietFiles(project)
  const removed = ours.filter(
    (path) => quiet.has(path) && isPresent(project, path) && unlessRefused(() => generatedPath(project, path)),
  )
  for (const path of removed) rmSync(generatedPath(project, path))
  removeEmptiedFolders(
    project.root,
    removed.map((path) => project.inVault(path)),
  )
}
