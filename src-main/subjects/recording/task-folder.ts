import { readdirSync, statSync } from 'node:fs'
import { PkError } from '../../base/errors'
import { isMissing, projectPath, resolveInside } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { compareText } from '../../base/text/order'
import { firstText, type AutoCrystallizeInput } from './input'
import { readTaskContext, TASK_FOLDERS, type TaskContext } from './task-context'

/** The folder's path from the root, or undefined when there is none. Refuses one outside the project. */
function existingFolder(root: string, path: string, field: string): string | undefined {
  try {
    const real = resolveInside(root, path.replaceAll('\\', '/'))
    return statSync(real).isDirectory() ? projectPath(root, real) : undefined
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error instanceof PkError ? new PkError(error.code, `${field}: ${error.message}`, error.place) : error
  }
}

function findFolder(root: string, taskId: string | undefined, taskDir: string | undefined): string | undefined {
  if (taskId && (/^[/\\]/.test(taskId) || taskId.split(/[/\\]/).includes('..'))) {
    throw new PkError('outside-project', `taskId: "${taskId}" must name a folder inside ${TASK_FOLDERS.join(', ')}.`)
  }
  if (taskDir) {
    const folder = existingFolder(root, taskDir, 'taskDir')
    if (folder === undefined) throw new PkError('not-found', `taskDir: ${taskDir} is not a folder of the project.`)
    return folder
  }
  for (const parent of taskId ? TASK_FOLDERS : []) {
    const folder = existingFolder(root, `${parent}/${taskId ?? ''}`, 'taskId')
    if (folder !== undefined) return folder
  }
  return undefined
}

/** Undefined when the input names no task folder that exists. */
export function loadTaskContext(root: string, input: AutoCrystallizeInput): TaskContext | undefined {
  const taskId = firstText(input.taskId)
  const folder = findFolder(root, taskId, firstText(input.taskDir))
  if (folder === undefined) return undefined
  const within = (name: string): string => (folder ? `${folder}/${name}` : name)
  const research = existingFolder(root, within('research'), 'taskDir')
  const notes = (research === undefined ? [] : readdirSync(resolveInside(root, research), { withFileTypes: true }))
    .filter((entry) => !entry.isDirectory() && /\.md$/i.test(entry.name))
    .map(({ name }) => `research/${name}`)
    .sort(compareText)
  const files = ['prd.md', ...notes, 'implement.jsonl', 'check.jsonl', 'task.json'].flatMap((name) => {
    const text = readProjectText(root, within(name))
    return text === undefined ? [] : { name, text }
  })
  return readTaskContext(folder, taskId, files)
}
