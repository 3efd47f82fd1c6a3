import { readdirSync, rmdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { GRAPH_FILES, LOG_FILE, OBSIDIAN_SETTINGS, PAGE_FILES } from '../../core/generated/files'
import { PAGE_NAMES } from '../../core/generated/pages'
import { writeJson } from '../../core/text/json'
import type { Project } from '../projects/project'
import { isUsersOwn } from './obsidian-files'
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
  for (const path of ours.filter((path) => quiet.has(path) && isPresent(project, path))) {
    const file = generatedPath(project, path)
    rmSync(file)
    if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file))
  }
}
