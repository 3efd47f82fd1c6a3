import { searchProject, type SearchResult } from '../../../engine/retrieval/search'
import type { Context } from '../../define'

export function search(
  { project }: Context,
  { query, limit }: { query: string; limit: number },
): { query: string; results: SearchResult[] } {
  return { query, results: searchProject(project, query, limit) }
}
