import { termsOf } from '../../core/retrieval/terms'
import { unique } from '../../core/text/order'
import type { Project } from '../projects/project'

export interface SearchResult {
  id: string
  type: string
  title: string
  path: string
  snippet: string
}

const SNIPPET_LENGTH = 160

export function searchProject(project: Project, query: string, limit: number): SearchResult[] {
  const terms = unique(termsOf(query))
  if (terms.length === 0) return []
  const sql = `
    SELECT id, type, path, data ->> 'title', coalesce(data ->> 'body', data ->> 'text', '')
    FROM terms JOIN documents ON document = terms.rowid
    WHERE terms MATCH ? ORDER BY bm25(terms, 4, 3, 2, 1), path LIMIT ?`
  return project.index
    .rows<[string, string, string, string | null, string]>(sql, terms.map((term) => `"${term}"`).join(' OR '), limit)
    .map(([id, type, path, title, text]) => {
      const lines = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'))
      const line = lines.find((candidate) => termsOf(candidate).some((term) => terms.includes(term))) ?? lines[0]
      return { id, type, title: title ?? id, path, snippet: line?.trim().slice(0, SNIPPET_LENGTH) ?? '' }
    })
}
