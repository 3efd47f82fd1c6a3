import { ADVICE_COLUMNS, TERM_COLUMNS, type TermColumns } from '../../notes/terms/columns'
import type { DocumentKind } from './documents'
import type { ProjectIndex } from './project-index'

export interface Phrase {
  term: string
  prefix?: boolean
}

export interface DocumentKey {
  document: number
  kind: DocumentKind
  id: string
  path: string
}

const WEIGHTS = { title: 6, keywords: 6, requests: 3, summary: 2, body: 1, asked: 1, record_title: 4, record_body: 0.7 }
const RANK = `bm25(terms, ${TERM_COLUMNS.map((column) => WEIGHTS[column]).join(', ')})`

/** Binding a parameter does not escape the query language of FTS5. */
export function anyOf(phrases: Phrase[], columns: readonly string[] = []): string {
  const any = phrases.map(({ term, prefix }) => `"${term.replaceAll('"', '""')}"${prefix ? '*' : ''}`).join(' OR ')
  return columns.length ? `{${columns.join(' ')}}: (${any})` : any
}

export function countAdvice(index: ProjectIndex): number {
  const sql = "SELECT count(*) FROM documents WHERE kind IN ('note', 'decision') AND type <> 'session'"
  return index.rows<[number]>(sql)[0]?.[0] ?? 0
}

export function documentFrequencyOf(index: ProjectIndex, phrase: Phrase): number {
  const sql = 'SELECT count(*) FROM terms WHERE terms MATCH ?'
  return index.rows<[number]>(sql, anyOf([phrase], ADVICE_COLUMNS))[0]?.[0] ?? 0
}

/** Best first. Paths break ties, because row numbers depend on the order in which files changed. */
export function bestDocuments(index: ProjectIndex, match: string, limit: number): DocumentKey[] {
  const sql = `
    WITH scored AS MATERIALIZED (SELECT rowid AS document, ${RANK} AS cost FROM terms WHERE terms MATCH @match)
    SELECT document, kind, id, path FROM scored CROSS JOIN documents USING (document)
    WHERE cost <= (SELECT max(cost) FROM (SELECT cost FROM scored ORDER BY cost LIMIT @limit))
    ORDER BY cost, path, document LIMIT @limit`
  return index.rows<KeyRow>(sql, { match, limit }).map(toKey)
}

/** For text that has no words, such as `=>`. Reads every document. */
export function documentsHolding(index: ProjectIndex, text: string, limit: number): DocumentKey[] {
  const sql = `
    SELECT document, kind, id, path FROM documents
    WHERE instr(data ->> 'title', @text) OR instr(coalesce(data ->> 'body', data ->> 'text'), @text)
    ORDER BY path, document LIMIT @limit`
  return index.rows<KeyRow>(sql, { text, limit }).map(toKey)
}

export function documentsMentioning(index: ProjectIndex, field: string, target: string, limit: number): DocumentKey[] {
  const sql = `
    SELECT document, kind, id, path FROM mentions CROSS JOIN documents USING (document)
    WHERE field = ? AND target = ? ORDER BY path LIMIT ?`
  return index.rows<KeyRow>(sql, field, target, limit).map(toKey)
}

export function columnsOf(index: ProjectIndex, { id, path }: Pick<DocumentKey, 'id' | 'path'>): TermColumns {
  const sql = `
    SELECT ${TERM_COLUMNS.join(', ')} FROM terms
    WHERE rowid = (SELECT document FROM documents WHERE id = ? AND +path = ? AND +kind <> 'usage')`
  const [row = []] = index.rows<string[]>(sql, id, path)
  return Object.fromEntries(TERM_COLUMNS.map((column, n) => [column, row[n]]))
}

type KeyRow = [document: number, kind: DocumentKind, id: string, path: string]

function toKey([document, kind, id, path]: KeyRow): DocumentKey {
  return { document, kind, id, path }
}
