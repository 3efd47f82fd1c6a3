import { pendingDate } from '../../../notes/memory/pending'
import { readTask } from '../../../notes/memory/task'
import type { StateChanges } from '../../../notes/memory/update'
import { FILE_TITLES } from '../../../notes/memory/vocabulary'
import { changeContext } from './context'
import type { Language } from './language'
import { changeQuestions } from './questions'
import { changeTask } from './task'

export const STATE_FILES = ['task', 'questions', 'context'] as const
export type StateFile = (typeof STATE_FILES)[number]
export type MemoryFileName = keyof typeof FILE_TITLES

export function emptyFile(name: MemoryFileName, language: Language): string {
  return `# ${FILE_TITLES[name][language][0]}\n`
}

/** Undefined stands for a missing file, which is only made when there is something to put in it. */
export function changeState(
  name: StateFile,
  text: string | undefined,
  { task, questions, context }: StateChanges,
  { date, language }: { date: string | undefined; language: Language },
): string | undefined {
  const before = text ?? emptyFile(name, language)
  let after = before
  // A task file needs a status to be valid.
  if (name === 'task' && task)
    after = changeTask(before, { ...task, status: task.status ?? statusOfNew(text, task) }, date)
  if (name === 'questions' && questions) after = changeQuestions(before, questions)
  if (name === 'context' && context) after = changeContext(before, context)
  return after === before ? text : after
}

/** The day for the task's stamp, which an older pending file must not turn back. */
export function stampFor(pendingPath: string, task: string | undefined): string | undefined {
  const date = pendingDate(pendingPath)
  return date && date > (readTask(task ?? '').task.updated ?? '') ? date : undefined
}

function statusOfNew(text: string | undefined, task: StateChanges['task']): 'in-progress' | 'idle' | undefined {
  if (text !== undefined) return undefined
  return task?.goal ? 'in-progress' : 'idle'
}
