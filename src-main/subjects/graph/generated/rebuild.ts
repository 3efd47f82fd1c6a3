import { GRAPH_FILES, LOG_FILE, PAGE_FILES } from '../../../notes/generated-files'
import { countBy } from '../../../notes/vault/graph-data'
import type { Project } from '../../../project/project'
import { graphTexts, nextStamp } from './graph-files'
import { flushLog, isLogBehind } from './log'
import { isUsersOwn, missingSettings, pageLanguage, pageTexts } from './obsidian-files'
import { PAGE_NAMES } from './pages'
import { outdated, writeGenerated } from './vault-files'

export interface Rebuilt {
  generated_at: string
  knowledge_root: '.'
  counts_by_type: Record<string, number>
  output: typeof GRAPH_FILES
  /** The vault's files whose bytes changed, or would in a preview. */
  written: string[]
  /** Pages that the user wrote in a generated page's place. */
  kept: string[]
}

/** Every generated file, whatever git makes of it. Unless it is a preview, the caller holds the project's lock. */
export function rebuild(project: Project, now: Date, preview: boolean): Rebuilt {
  const language = pageLanguage(project)
  const stamp = nextStamp(project, now)
  const texts = outdated(
    project,
    new Map([...pageTexts(project, language), ...missingSettings(project), ...graphTexts(project, language, stamp)]),
  )
  const written = [...texts.keys(), ...(isLogBehind(project) ? [LOG_FILE] : [])]
  if (!preview) {
    writeGenerated(project, texts)
    flushLog(project, language)
  }
  return {
    generated_at: stamp.generated_at,
    knowledge_root: '.',
    counts_by_type: countBy(project.vault.nodes(), ({ type }) => type),
    output: GRAPH_FILES,
    written,
    kept: PAGE_NAMES.filter((name) => isUsersOwn(project, name)).map((name) => PAGE_FILES[name]),
  }
}
