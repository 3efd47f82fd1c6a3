import type { Problem } from '../../base/problem'
import { stemOf } from '../../notes/layout'
import { findHeadings } from '../../notes/markdown'
import { readContext } from '../../notes/memory/context'
import { readDecisions, type Decision } from '../../notes/memory/decisions'
import { readJournal, withoutSessionComments, type JournalEntry } from '../../notes/memory/journal'
import { isPendingPath, readPending } from '../../notes/memory/pending'
import { readQuestions } from '../../notes/memory/questions'
import { readTask } from '../../notes/memory/task'
import { adviceColumns, namedPaths, recordColumns } from '../../notes/terms/note-terms'
import type { FileContent, IndexDocument } from './documents'

const STATE_READERS = new Map<string, (text: string) => { problems: Problem[] }>([
  ['task', readTask],
  ['questions', readQuestions],
  ['context', readContext],
])

/** What the index keeps of one file of the memory folder. */
export function memoryContent(path: string, text: string): FileContent {
  const name = stemOf(path).toLowerCase()
  if (isPendingPath(path)) {
    const { entries, decisions, source, problems } = readPending(text)
    const changes = source.changes
      ? [stateDocument(`memory-pending-${name}`, 'Pending changes', source.changes, path)]
      : []
    return {
      documents: [...entryDocuments(entries, path), ...decisionDocuments(decisions, path), ...changes],
      problems,
    }
  }
  if (name === 'sessions' || (path.includes('/archive/') && name !== 'index')) {
    const { entries, problems } = readJournal(text)
    return { documents: entryDocuments(entries, path), problems }
  }
  if (name === 'decisions') {
    const { decisions, problems } = readDecisions(text)
    return { documents: decisionDocuments(decisions, path), problems }
  }
  const problems = STATE_READERS.get(name)?.(text).problems
  if (!problems) return { documents: [], problems: [] }
  const title = findHeadings(text)[0]?.text ?? stemOf(path)
  return { documents: [stateDocument(`memory-${name}`, title, text, path)], problems }
}

function entryDocuments(entries: JournalEntry[], path: string): IndexDocument[] {
  return entries.map((entry) => {
    const terms = recordColumns(entry.title, `${withoutSessionComments(entry.text)}\n${entry.sessionId ?? ''}`)
    return {
      kind: 'journal',
      id: entry.id,
      type: 'journal',
      data: { ...entry, path },
      mentions: namedPaths(entry.text),
      terms,
    }
  })
}

function decisionDocuments(decisions: Decision[], path: string): IndexDocument[] {
  return decisions.map((decision) => {
    const terms = adviceColumns(decision.title, decision.text)
    const retired = decision.supersedes.map((id): [string, string] => ['retires_decision', id])
    const mentions = [...retired, ...namedPaths(decision.text)]
    return { kind: 'decision', id: decision.id, type: 'decision', data: { ...decision, path }, mentions, terms }
  })
}

function stateDocument(id: string, title: string, text: string, path: string): IndexDocument {
  return { kind: 'memory', id, type: 'memory', data: { id, title, text, path }, terms: recordColumns(title, text) }
}
