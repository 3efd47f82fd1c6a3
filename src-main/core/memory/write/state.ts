import type { StateChanges } from '../update'
import { FILE_TITLES } from '../vocabulary'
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

function statusOfNew(text: string | undefined, task: StateChanges['task']): 'in-progress' | 'idle' | undefined {
  if (text !== undefined) return undefined
  return task?.goal ? 'in-progress' : 'idle'
}
