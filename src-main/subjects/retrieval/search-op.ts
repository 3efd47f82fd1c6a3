import type { Context } from '../define'
import { searchProject, type SearchResult } from './search'

export function search(
  { project }: Context,
  { query, limit }: { query: string; limit: number },
): { query: string; results: SearchResult[] } {
  return { query, results: searchProject(project, query, limit) }
}
