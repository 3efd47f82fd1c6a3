import { evidencePaths, evidenceRecords, type EvidenceRecord } from '../evidence/evidence'
import type { Note } from '../note'
import { FIELD_NAMES, NOTE_FIELDS, type FieldName, type NoteFields } from '../schema'
import { edgesOf, neighbourIds, type Edge } from './edges'
import { candidateIds, GLOBAL_VIEW, lifecycleOf, rankOptions, scoreOf, viewsOf, type Lifecycle } from './ranking'
import { usageAdjustment, type Usage } from './usage'
import type { Vault } from './vault'

type ByView<T> = Record<string, T>

/** A note as `graph-data.json` and `pk show` give it. A session's own fields appear on sessions only. */
export interface GraphNode extends Omit<NoteFields, 'source_evidence'> {
  label: string
  body: string
  source_path: string
  has_explicit_summary: boolean
  source_evidence: string[]
  evidence_records: EvidenceRecord[]
  neighbor_ids: string[]
  usage_stats: Usage
  usage_adjustment: number
  lifecycle_state: Lifecycle['state']
  lifecycle_reasons: string[]
  node_group: string
  project_adjustments?: ByView<number>
  final_scores?: ByView<number>
  effective_scores?: ByView<number>
  ranked_option_ids?: ByView<string[]>
  recommendation_pools?: ByView<string[]>
  evicted_option_ids?: ByView<string[]>
  recommended_options?: ByView<string | null>
}

export interface GraphData {
  knowledge_root: '.'
  project_views: { id: string; title: string; synthetic: boolean }[]
  stats: {
    total_nodes: number
    total_edges: number
    counts_by_type: Record<string, number>
    counts_by_maturity: Record<string, number>
  }
  nodes: GraphNode[]
  edges: Edge[]
}

const NODE_FIELD_NAMES = FIELD_NAMES.filter((name) => NOTE_FIELDS[name].on.some((type) => type !== 'session'))

export function graphNode(vault: Vault, note: Note): GraphNode {
  const names: FieldName[] = note.type === 'session' ? FIELD_NAMES : NODE_FIELD_NAMES
  const fields = Object.fromEntries(names.map((name) => [name, note[name]])) as NoteFields
  const usage = vault.usage(note)
  const { state, reasons } = lifecycleOf(vault, note)
  const stableGroup = note.type === 'option' ? 'option-stable' : note.type
  return {
    ...fields,
    label: note.title,
    body: note.body,
    source_path: note.source_path,
    has_explicit_summary: note.has_explicit_summary,
    source_evidence: evidencePaths(note.source_evidence),
    evidence_records: evidenceRecords(note.source_evidence),
    neighbor_ids: neighbourIds(vault, note),
    usage_stats: usage,
    usage_adjustment: usageAdjustment(usage),
    lifecycle_state: state,
    lifecycle_reasons: reasons,
    node_group: note.maturity === 'incubating' ? `${note.type}-incubating` : stableGroup,
    ...viewFields(vault, note),
  }
}

function viewFields(vault: Vault, node: Note): Partial<GraphNode> {
  const byView = <T, V>(measure: (view: string) => T): ((pick: (measured: T) => V) => ByView<V>) => {
    const measured = viewsOf(vault).map((view) => [view, measure(view)] as const)
    return (pick) => Object.fromEntries(measured.map(([view, value]) => [view, pick(value)]))
  }
  if (node.type === 'option') {
    const scores = byView<ReturnType<typeof scoreOf>, number>((view) => scoreOf(vault, node, view))
    return {
      project_adjustments: scores((score) => score.projectAdjustment),
      final_scores: scores((score) => score.final),
      effective_scores: scores((score) => score.effective),
    }
  }
  if (node.type !== 'practice') return {}
  const rankings = byView<ReturnType<typeof rankOptions>, string[]>((view) => rankOptions(vault, node, view))
  const ids = (notes: Note[]): string[] => notes.map(({ id }) => id)
  const recommended = Object.entries(rankings((ranking) => ids(ranking.recommended ? [ranking.recommended] : [])))
  return {
    option_ids: candidateIds(vault, node),
    ranked_option_ids: rankings(({ ranked }) => ids(ranked)),
    recommendation_pools: rankings(({ pool }) => ids(pool)),
    evicted_option_ids: rankings(({ evicted }) => ids(evicted)),
    recommended_options: Object.fromEntries(recommended.map(([view, [first]]) => [view, first ?? null])),
  }
}

export function countBy<T>(items: readonly T[], keyOf: (item: T) => string): Record<string, number> {
  return Object.fromEntries([...Map.groupBy(items, keyOf)].map(([key, group]) => [key, group.length]))
}

export function graphData(vault: Vault): GraphData {
  const nodes = vault.nodes()
  const edges = edgesOf(vault)
  const { profile } = vault
  return {
    knowledge_root: '.',
    project_views: [
      { id: GLOBAL_VIEW, title: '全局基线视角', synthetic: true },
      ...(profile ? [{ id: profile.id, title: profile.title, synthetic: false }] : []),
    ],
    stats: {
      total_nodes: nodes.length,
      total_edges: edges.length,
      counts_by_type: countBy(nodes, (node) => node.type),
      counts_by_maturity: countBy(nodes, (node) => node.maturity),
    },
    nodes: nodes.map((node) => graphNode(vault, node)),
    edges,
  }
}
