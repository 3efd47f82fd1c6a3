import { toFailure } from '../../../base/errors'
import { GRAPH_FILES, LOG_FILE } from '../../../notes/generated-files'
import { PROFILE_FILE } from '../../../notes/layout'
import type { ChangeSet } from '../../../project/changes/change-set'
import type { Project } from '../../../project/project'
import { flushLog, queueLogLine } from './log'
import { missingSettings, pageLanguage, pageTexts } from './obsidian-files'
import { quietFiles } from './quiet-files'
import { isPresent, outdated, writeGenerated, type Texts } from './vault-files'

/** In a project of more files than this, a change does not wait for these; `pk graph` writes them. */
export const MAX_FILES = { graph: 1000, pages: 5000 }

/** Brings generated files up to date after an applied change, under the project's lock. Never throws. */
export async function afterChange(project: Project, change: ChangeSet, now: Date): Promise<void> {
  if (change.coalesce) return
  const attempt = async (step: () => void | Promise<void>): Promise<void> => {
    try {
      await step()
    } catch (error) {
      const message = `The change is saved, but generated files are out of date. ${toFailure(error).message}`
      project.emit({ kind: 'notice', message })
    }
  }

  await attempt(async () => {
    const size = project.index.countFiles()
    if (size <= MAX_FILES.pages) await project.read(() => undefined)
    const removedProfile = change.files.some(({ path, after }) => !after && path === project.inVault(PROFILE_FILE))
    if (change.undoes && removedProfile) return (await import('./leftovers')).removeLeftovers(project)
    if (!project.layout.vault) return
    if (change.log) queueLogLine(project, change.log, now)
    else if (!change.files.some(({ path }) => path.startsWith(project.inVault('')))) return

    const quiet = await quietFiles(project)
    const language = pageLanguage(project)
    const write = (texts: Texts): void =>
      writeGenerated(project, outdated(project, new Map([...texts].filter(([path]) => quiet.has(path)))))

    if (quiet.has(LOG_FILE)) await attempt(() => flushLog(project, language))
    await attempt(() => write(missingSettings(project)))
    if (size <= MAX_FILES.pages && quiet.size > 0) await attempt(() => write(pageTexts(project, language)))

    const graphFiles = Object.values(GRAPH_FILES)
    const isWanted = change.log?.action === 'pk:init' || graphFiles.some((path) => isPresent(project, path))
    if (!isWanted || size > MAX_FILES.graph || !graphFiles.some((path) => quiet.has(path))) return
    const { graphTexts, nextStamp } = await import('./graph-files')
    write(graphTexts(project, language, nextStamp(project, now)))
  })
}
