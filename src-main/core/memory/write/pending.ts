import { CONTEXT_LABELS, CONTEXT_PARTS, QUESTION_ACTIONS, TASK_PARTS, type StateChanges } from '../update'
import { FILE_TITLES, PENDING_CONTEXT, PENDING_INTRO, PENDING_QUESTIONS, TASK_FIELDS } from '../vocabulary'
import { bullet } from './blocks'
import type { Language } from './language'
import type { MemoryFileName } from './state'

/** One top-level heading for each memory file that the session changes. `sessions` and `decisions` are Markdown. */
export function writePending(
  {
    sessions,
    decisions,
    task = {},
    questions = {},
    context = {},
  }: StateChanges & Record<'sessions' | 'decisions', string>,
  language: Language,
): string {
  const change = (label: string, value: string | null | undefined): string[] =>
    value === undefined ? [] : [bullet(label, value ?? '').trimEnd()]
  const parts: Record<MemoryFileName, string[]> = {
    sessions: [sessions],
    decisions: [decisions],
    task: (['status', ...TASK_PARTS] as const).flatMap((key) => change(TASK_FIELDS[key][language][0], task[key])),
    questions: QUESTION_ACTIONS.flatMap((key) =>
      (questions[key] ?? []).flatMap((question) => change(PENDING_QUESTIONS[key][language][0], question)),
    ),
    context: [...CONTEXT_LABELS, ...CONTEXT_PARTS].flatMap((key) =>
      change(PENDING_CONTEXT[key][language][0], context[key]),
    ),
  }
  const blocks = (Object.keys(FILE_TITLES) as MemoryFileName[]).flatMap((name) => {
    const body = parts[name].join('\n')
    return body ? [`# ${name.toUpperCase()}.md`, body] : []
  })
  return `${[PENDING_INTRO[language][0], ...blocks].join('\n\n')}\n`
}
