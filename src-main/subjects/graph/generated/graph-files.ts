import { GRAPH_FILES } from '../../core/generated/files'
import { graphIndex } from '../../core/generated/graph-index'
import { viewerData } from '../../core/generated/viewer-data'
import type { PageLanguage } from '../../core/generated/wording'
import { writeJson } from '../../core/text/json'
import { graphData } from '../../core/vault/graph-data'
import type { Project } from '../projects/project'
import { sourceRevision, stampIn, type GraphStamp } from './graph-state'
import type { Texts } from './vault-files'
import { viewerPage } from './viewer-page'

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
