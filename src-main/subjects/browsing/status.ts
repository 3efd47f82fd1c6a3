import type { Note } from '../../notes/note'
import { rankOptions } from '../../notes/vault/ranking'
import type { Context } from '../define'
import { graphState } from '../graph/generated/graph-state'

export interface Status {
  projectTitle: string
  projectRoot: string
  knowledgeRoot: string
  hasVault: boolean
  hasMemory: boolean
  stableNodes: number
  incubatingNodes: number
  brokenNotes: { file: string; line: number; message: string }[]
  graphDirty: boolean
  lastGraphBuildAt: string | null
  recentSessions: Pick<Note, 'id' | 'title' | 'date' | 'topic' | 'decision_summary'>[]
  recommendedOptions: string[]
  journalEntries: number
  decisions: number
}

export function status({ project }: Context): Status {
  const { vault, index, layout } = project
  const nodes = vault.nodes().filter((node) => node.type !== 'project_profile')
  const practices = nodes.filter((node) => node.type === 'practice')
  return {
    projectTitle: project.title,
    projectRoot: project.root,
    knowledgeRoot: project.knowledgeRoot,
    hasVault: layout.vault !== null,
    hasMemory: layout.memory !== null,
    stableNodes: nodes.filter((node) => node.maturity === 'stable').length,
    incubatingNodes: nodes.filter((node) => node.maturity === 'incubating').length,
    brokenNotes: vault
      .notes()
      .filter((note) => note.broken)
      .flatMap(({ path, problems }) => problems.map(({ line, message }) => ({ file: path, line, message }))),
    ...graphState(project),
    recentSessions: vault
      .sessions()
      .slice(0, 3)
      .map(({ id, title, date, topic, decision_summary }) => ({ id, title, date, topic, decision_summary })),
    recommendedOptions: practices.flatMap((practice) => rankOptions(vault, practice).recommended?.id ?? []),
    journalEntries: index.documents('journal').length,
    decisions: index.documents('decision').length,
  }
}
