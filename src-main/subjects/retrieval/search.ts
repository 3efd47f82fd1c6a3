import { maskSecretsIn } from '../../base/secrets/secrets'
import { applySplices } from '../../base/text/positions'
import { findHeadings } from '../../notes/markdown'
import { withoutSessionComments } from '../../notes/memory/journal'
import { withDefaults, type Note } from '../../notes/note'
import { ownWords } from '../../notes/team/team-schema'
import { detailsOf, labelsOf } from '../../notes/terms/note-terms'
import { anyOf, bestDocuments, documentsHolding, type DocumentKey, type Phrase } from '../../project/index/full-text'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { outdatedBy } from '../rules/source-changes'
import { importedFrom } from '../rules/imported'
import { rulebookOf, type Passage } from '../rules/rulebook'
import { asRule, type PassageRule } from '../rules/show-passages'
import { passageHolds } from './passage-candidates'
import { findWords, possibleStems, readSearch, type SearchQuery } from './search-query'
import { cutSnippet } from './snippet'

/** A passage adds `passage`, `priority` and its whole text as `summary`. */
export interface SearchResult extends Partial<Omit<PassageRule, 'id' | 'title'>> {
  id: string
  type: string
  title: string
  path: string
  /** Where a journal entry, decision or passage starts in its file. */
  line?: number
  snippet: string
  /** An imported note whose source has changed or is gone. */
  outdated?: true
}

type Searched = Omit<SearchResult, 'snippet'> & { prose: string; details: string }

const LONGEST_QUERY = 1000
/** Candidates beyond the limit, which may rise once their text is read. */
const SPARE = 40

/** Results that hold the query as typed come first, then those with more of its words, then the better BM25. */
export async function search(
  { project }: Context,
  { query: text, limit }: { query: string; limit: number },
): Promise<{ query: string; results: SearchResult[] }> {
  const typed = text.trimStart().slice(0, LONGEST_QUERY)
  const literal = typed.trim().toLowerCase()
  if (!literal) return { query: text, results: [] }
  const query = readSearch(typed)

  const documents = candidates(project, query, literal, limit + SPARE).map((key) => readDocument(project, key))
  const rulebook = await rulebookOf(project)
  const importOf = importedFrom(project, rulebook)
  const foundIds = new Set(documents.map(({ id }) => id))
  const isRepeat = (passage: Passage): boolean => {
    const { notes, isWhole } = importOf(passage)
    // Of a passage that was imported in part, only the rest is news.
    const isSaid = ({ body, summary }: Note): boolean => isWhole || `${summary} ${body}`.toLowerCase().includes(literal)
    return notes.some((note) => foundIds.has(note.id) && isSaid(note))
  }
  const passages = passagesHolding(rulebook.passages, query, literal).filter((passage) => !isRepeat(passage))
  const masked = await maskSecretsIn(passages.slice(0, limit + SPARE).map(readPassage))

  const isOutdated = outdatedBy(project, rulebook)
  for (const document of documents) {
    const note = project.vault.node(document.id)
    if (note && isOutdated(note)) document.outdated = true
  }

  const results = [...documents, ...masked]
    .map(({ prose, details, ...result }) => {
      const whole = `${prose}\n\n${details}\n\n${result.title}`
      const found = findWords(whole, query)
      const exactAt = whole.toLowerCase().indexOf(literal)
      // One word is no phrase: another form of it in a title is worth more than this form in a body.
      const isExact = exactAt >= 0 && /[^\p{L}\p{N}]/u.test(literal)
      const places = isExact ? [{ at: exactAt, word: literal }] : found
      const inProse = places.filter(({ at }) => at < prose.length)
      const inDetails = places.filter(({ at }) => at < prose.length + details.length + 2)
      const snippet =
        inProse.length || (prose && !inDetails.length) ? cutSnippet(prose, inProse) : cutSnippet(whole, places)
      const distinct = (some: typeof found): number => new Set(some.map(({ word }) => word)).size
      // A guess counts for half a word.
      const words = distinct(found) + distinct(found.filter(({ guess }) => !guess))
      return {
        result: { ...result, snippet },
        rank: Number(result.id.toLowerCase() === literal) + Number(isExact),
        words,
      }
    })
    .filter(({ rank, words }) => rank > 0 || words > 0)
    .sort((a, b) => b.rank - a.rank || b.words - a.words)
    .slice(0, limit)
    .map(({ result }) => result)
  return { query: text, results }
}

function candidates({ index }: Project, query: SearchQuery, literal: string, limit: number): DocumentKey[] {
  if (query.terms.length === 0) return documentsHolding(index, literal, limit)
  return bestDocuments(index, anyOf(phrasesOf(query)), limit)
}

function phrasesOf({ terms, forms, unfinished }: SearchQuery): Phrase[] {
  const stems = unfinished ? possibleStems(unfinished) : []
  const phrases = [...terms, ...stems].map((term) => ({ term }))
  const open = unfinished ? [{ term: unfinished, prefix: true }] : []
  return [...phrases, ...forms, ...open]
}

/** Those that hold the query as typed first, then those with more of its words, then the shorter. */
function passagesHolding(passages: Passage[], query: SearchQuery, literal: string): Passage[] {
  const phrases = phrasesOf(query)
  return passages
    .map((passage) => ({
      passage,
      exact: Number(passage.id === literal || passage.text.toLowerCase().includes(literal)),
      held: phrases.filter((phrase) => passageHolds(passage, phrase)).length,
    }))
    .filter(({ exact, held }) => exact + held > 0)
    .sort((a, b) => b.exact - a.exact || b.held - a.held || a.passage.text.length - b.passage.text.length)
    .map(({ passage }) => passage)
}

function readPassage(passage: Passage): Searched {
  const { path, line, text, leadIn, curation } = passage
  const details = [leadIn, ...curation.keywords, ...curation.requests].filter(Boolean).join(', ')
  return { ...asRule(passage), type: 'rule', path, line, prose: text, details }
}

function readDocument(project: Project, { document, kind, id, path }: DocumentKey): Searched {
  const sql = 'SELECT type, data FROM documents WHERE document = ?'
  const [[type, json] = ['', '{}']] = project.index.rows<[string, string]>(sql, document)
  if (kind !== 'note') {
    const { title = id, text = '', line } = JSON.parse(json) as { title?: string; text?: string; line?: number }
    return { id, type, title, path, line, ...splitHeadings(withoutSessionComments(text), []) }
  }
  const note = withDefaults(JSON.parse(json) as Partial<Note>)
  const summary = note.decision_summary ?? note.summary
  const text = [note.body.includes(summary) ? '' : summary, note.body, note.task_text ?? ''].join('\n\n')
  return {
    id,
    type,
    title: note.title || id,
    path,
    ...splitHeadings(text, [...labelsOf(note), ...note.requests, ...detailsOf(note), ...ownWords(note.own)]),
  }
}

/** Headings and fields make poor snippets, so they are shown only when nothing else holds a word. */
function splitHeadings(text: string, fields: string[]): { prose: string; details: string } {
  const headings = findHeadings(text)
  const details = [fields.filter(Boolean).join(', '), ...headings.map(({ start, end }) => text.slice(start, end))]
  const cuts = headings.map(({ start, end }) => ({ start, end, insert: '' }))
  return { prose: applySplices(text, cuts).trim(), details: details.join('\n\n') }
}
