import { graphData as buildGraphData, type GraphData } from '../../core/vault/graph-data'
import type { Context } from '../define'

export function graphData({ project }: Context): GraphData {
  return buildGraphData(project.vault)
}
