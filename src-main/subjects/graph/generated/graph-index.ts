import type { GraphData, GraphNode } from '../../../notes/vault/graph-data'

type Ids = Record<string, string[]>

export interface GraphIndex {
  project_views: GraphData['project_views']
  counts_by_type: Record<string, number>
  by_type: Ids
  practice_options: Ids
  search_terms: Ids
}

function termsOf({ id, title, summary, keywords, tech, source_evidence }: GraphNode): Set<string> {
  const text = [id, title, summary, ...keywords, ...tech, ...source_evidence].join(' ').toLowerCase()
  return new Set(text.match(/[\p{L}\p{M}\p{N}-]+/gu))
}

function idsBy(nodes: GraphNode[], keysOf: (node: GraphNode) => Iterable<string>): Ids {
  const ids = new Map<string, string[]>()
  for (const node of nodes) {
    for (const key of keysOf(node)) {
      if (!ids.has(key)) ids.set(key, [])
      ids.get(key)?.push(node.id)
    }
  }
  return Object.fromEntries(ids)
}

export function graphIndex({ project_views, stats, nodes }: GraphData): GraphIndex {
  const practices = nodes.filter(({ type }) => type === 'practice')
  return {
    project_views,
    counts_by_type: stats.counts_by_type,
    by_type: idsBy(nodes, ({ type }) => [type]),
    practice_options: Object.fromEntries(practices.map(({ id, option_ids }) => [id, option_ids])),
    search_terms: idsBy(nodes, termsOf),
  }
}
