import { writeJson } from '../../../base/text/json'
import { GRAPH_FILES } from '../../../notes/generated-files'
import { graphData } from '../../../notes/vault/graph-data'
import type { Project } from '../../../project/project'
import { graphIndex } from './graph-index'
import { sourceRevision, stampIn, type GraphStamp } from './graph-state'
import type { Texts } from './vault-files'
import { viewerData } from './viewer-data'
import { viewerPage } from './viewer-page'
import type { PageLanguage } from './wording'

/** Keeps the time of the last build while the notes are the same, so that the bytes are too. */
export function nextStamp(project: Project, now: Date): GraphStamp {
  const source_revision = sourceRevision(project)
  const last = stampIn(project, GRAPH_FILES.data)
  const kept = last.source_revision === source_revision ? last.generated_at : undefined
  return { generated_at: kept ?? now.toISOString(), source_revision }
}

export function graphTexts(project: Project, language: PageLanguage, stamp: GraphStamp): Texts {
  const data = graphData(project.vault)
  return new Map([
    [GRAPH_FILES.data, writeJson({ ...stamp, ...data })],
    [GRAPH_FILES.index, writeJson({ ...stamp, ...graphIndex(data) })],
    [GRAPH_FILES.html, viewerPage(viewerData(project.vault, project.title, language), stamp)],
  ])
}
