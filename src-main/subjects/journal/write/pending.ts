import { writeSeenComment, type TaskOwner } from '../../../notes/memory/branch-task'
import {
  CONTEXT_LABELS,
  CONTEXT_PARTS,
  QUESTION_ACTIONS,
  TASK_PARTS,
  type Fingerprints,
  type StateChanges,
} from '../../../notes/memory/update'
import {
  FILE_TITLES,
  PENDING_CONTEXT,
  PENDING_INTRO,
  PENDING_QUESTIONS,
  TASK_FIELDS,
} from '../../../notes/memory/vocabulary'
import { bullet } from './blocks'
import type { Language } from './language'
import type { MemoryFileName, StateFile } from './state'

/** One top-level heading for each memory file that the session changes. `sessions` and `decisions` are Markdown. */
export function writePending(
  {
    sessions,
    decisions,
    seen = {},
    owner,
    ...changes
  }: StateChanges & Record<'sessions' | 'decisions', string> & { seen?: Fingerprints; owner?: TaskOwner },
  language: Language,
): string {
  const parts: Record<MemoryFileName, string[]> = {
    sessions: [sessions],
    decisions: [decisions],
    ...changeBullets(changes, language),
  }
  const blocks = (Object.keys(FILE_TITLES) as MemoryFileName[]).flatMap((name) => {
    const body = parts[name].join('\n')
    return body ? [`# ${name.toUpperCase()}.md`, body] : []
  })
  return `${[PENDING_INTRO[language][0], writeSeenComment(seen, owner), ...blocks].filter(Boolean).join('\n\n')}\n`
}

/** The changes as a code block, which no reader takes for the fields of an entry. */
export function quoteChanges(changes: StateChanges, language: Language): string {
  const lines = Object.values(changeBullets(changes, language)).flat().join('\n')
  const fence = (lines.match(/`{3,}/g) ?? []).reduce((longest, run) => (run < longest ? longest : `${run}\``), '```')
  return lines && `${fence}\n${lines}\n${fence}`
}

function changeBullets(
  { task = {}, questions = {}, context = {} }: StateChanges,
  language: Language,
): Record<StateFile, string[]> {
  const change = (label: string, value: string | null | undefined): string[] =>
    value === undefined ? [] : [bullet(label, value ?? '').trimEnd()]
  return {
    task: (['status', ...TASK_PARTS] as const).flatMap((key) => change(TASK_FIELDS[key][language][0], task[key])),
    questions: QUESTION_ACTIONS.flatMap((key) =>
      (questions[key] ?? []).flatMap((question) => change(PENDING_QUESTIONS[key][language][0], question)),
    ),
    context: [...CONTEXT_LABELS, ...CONTEXT_PARTS].flatMap((key) =>
      change(PENDING_CONTEXT[key][language][0], context[key]),
    ),
  }
}
