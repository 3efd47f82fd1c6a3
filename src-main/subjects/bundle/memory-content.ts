import { readContext } from '../../notes/memory/context'
import type { Decision } from '../../notes/memory/decisions'
import type { JournalEntry } from '../../notes/memory/journal'
import { readQuestions } from '../../notes/memory/questions'
import { readTask } from '../../notes/memory/task'
import type { Content } from './candidate'

export interface MemoryFile {
  id: string
  title: string
  text: string
}

type Facts = Record<string, string | null | undefined>
type Journal = Pick<JournalEntry, 'request' | 'done' | 'verified' | 'notDone' | 'next'>

function lines(facts: Facts): string {
  return Object.entries(facts)
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('\n')
}

function content(id: string, type: string, title: string, summary: string, full: string): Content {
  return { id, type, title, labels: [], summary, full, evidence: [] }
}

/** The task, questions or context. Its `full` is empty when the file has nothing to tell. */
export function memoryFileContent({ id, title, text }: MemoryFile): Content {
  const of = (summary: string, more: Facts = {}): Content =>
    content(id, 'memory', title, summary, [summary, lines(more)].filter(Boolean).join('\n'))
  if (id === 'memory-questions') {
    return of(
      readQuestions(text)
        .questions.map(({ question, options }) => `- ${[question, options.join(' / ')].filter(Boolean).join(' — ')}`)
        .join('\n'),
    )
  }
  if (id === 'memory-task') {
    const { status, goal, next, blockers, done, checks, decisions, last } = readTask(text).task
    if (status === 'idle' || !(goal ?? next)) return of(lines({ 'Next step': next ?? last.next }))
    return of(lines({ Status: status, Goal: goal, 'Next step': next, Blockers: blockers }), {
      Done: done,
      Checks: checks,
      Decisions: decisions,
    })
  }
  const { name, goal, problem } = readContext(text).context
  const summary = lines({ Name: name, Goal: goal, Problem: problem })
  return content(id, 'memory', title, summary, withoutHeading(text))
}

export function decisionContent({ id, date, title, decision, text }: Decision): Content {
  const full = withoutHeading(text)
  return content(id, 'decision', dated(date, title), decision ?? full.split(/\r?\n\r?\n/)[0] ?? '', full)
}

export function sessionContent(
  { id, date, title }: { id: string; date: string | null; title: string },
  journal: Journal | null,
  outcome?: string | null,
): Content {
  const { request, done, verified, notDone, next } = journal ?? {}
  const summary = lines({ Outcome: outcome ?? done, 'Next step': next })
  const full = lines({
    Request: request,
    Done: done,
    Outcome: outcome,
    Verified: verified,
    'Not done': notDone,
    'Next step': next,
  })
  return content(id, 'session', dated(date, title), summary, full)
}

function dated(date: string | null, title: string): string {
  return date && !title.includes(date) ? `${date} ${title}` : title
}

function withoutHeading(text: string): string {
  return text.replace(/^\s*#.*/, '').trim()
}
