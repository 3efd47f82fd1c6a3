import { readContext } from '../../core/memory/context'
import { readDecisions } from '../../core/memory/decisions'
import { readJournal } from '../../core/memory/journal'
import { readQuestions } from '../../core/memory/questions'
import { readTask } from '../../core/memory/task'
import { stemOf } from '../../core/notes/layout'
import { findHeadings } from '../../core/notes/markdown'
import type { Problem } from '../../core/problem'
import { adviceColumns, recordColumns } from '../../core/retrieval/note-terms'
import type { FileContent, IndexDocument } from './documents'

const STATE_READERS = new Map<string, (text: string) => { problems: Problem[] }>([
  ['task', readTask],
  ['questions', readQuestions],
  ['context', readContext],
])

/** What the index keeps of one file of the memory folder. */
export function memoryContent(path: string, text: string): FileContent {
  const name = stemOf(path).toLowerCase()
  if (name === 'sessions' || (path.includes('/archive/') && name !== 'index')) {
    const { entries, problems } = readJournal(text)
    const documents = entries.map((entry): IndexDocument => {
      const terms = recordColumns(entry.title, entry.text)
      return { kind: 'journal', id: entry.id, type: 'journal', data: { ...entry, path }, terms }
    })
    return { documents, problems }
  }
  if (name === 'decisions') {
    const { decisions, problems } = readDecisions(text)
    const documents = decisions.map((decision): IndexDocument => {
      const terms = adviceColumns(decision.title, decision.text)
      const mentions = decision.supersedes.map((id): [string, string] => ['retires_decision', id])
      return { kind: 'decision', id: decision.id, type: 'decision', data: { ...decision, path }, mentions, terms }
    })
    return { documents, problems }
  }
  const problems = STATE_READERS.get(name)?.(text).problems
  if (!problems) return { documents: [], problems: [] }
  const data = { id: `memory-${name}`, title: findHeadings(text)[0]?.text ?? stemOf(path), text, path }
  const terms = recordColumns(data.title, text)
  return { documents: [{ kind: 'memory', id: data.id, type: 'memory', data, terms }], problems }
}
