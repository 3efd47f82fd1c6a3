import { z } from 'zod'
import { collapsePath, isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { LINE_BREAK } from '../../base/text/positions'
import { DEFAULT_POLICY, isVolatile } from '../../notes/evidence/policy'
import { pathsIn } from '../retrieval/intent'
import { firstText } from './input'

export const TASK_FOLDERS = ['.tasks', 'tasks', '.trellis/tasks']

/** What a task folder says about the work. */
export interface TaskContext {
  title: string | null
  topic: string | null
  decisionSummary: string | null
  taskText: string
  candidateEvidenceHints: string[]
  processSources: string[]
}

export interface TaskFile {
  /** Relative to the task folder. */
  name: string
  text: string
}

export const NO_TASK: TaskContext = {
  title: null,
  topic: null,
  decisionSummary: null,
  taskText: '',
  candidateEvidenceHints: [],
  processSources: [],
}

const word = z.string().optional().catch(undefined)
const taskRecord = z.object({ id: word, title: word, summary: word, description: word, path: word, file: word })

/** Other tools write these files, so what cannot be read says nothing. */
function readRecord(json: string): z.output<typeof taskRecord> {
  try {
    return taskRecord.parse(JSON.parse(json))
  } catch {
    return {}
  }
}

export function isProcessFile(path: string): boolean {
  return ['.tasks', 'tasks', '.trellis'].some((folder) => isUnderPrefix(path, folder))
}

function pathsOf({ name, text }: TaskFile): string[] {
  if (!name.endsWith('.jsonl')) return pathsIn(text)
  return text.split(LINE_BREAK).flatMap((line) => {
    const { path, file } = readRecord(line)
    const named = [path, file].filter((value) => value !== undefined)
    // A record's own path may hold spaces or any script, and would be found in pieces.
    return [...named, ...pathsIn(line).filter((token) => !named.some((whole) => whole.includes(token)))]
  })
}

/** `files` are in reading order, with `task.json` last. */
export function readTaskContext(folder: string, taskId: string | undefined, files: TaskFile[]): TaskContext {
  const textOf = (name: string): string => files.find((file) => file.name === name)?.text ?? ''
  const task = readRecord(textOf('task.json'))
  const prd = textOf('prd.md').split(LINE_BREAK)
  const heading = prd.find((line) => line.startsWith('# '))?.slice(2)
  const prose = prd.find((line) => line.trim() && !/^\s*(?:#|[-*+] )/.test(line))
  const parts = [
    ...[task.title, task.summary, task.description].map((text) => ({ name: 'task.json', text: text ?? '' })),
    ...files.filter(({ name }) => name !== 'task.json'),
  ].filter(({ text }) => text.trim())
  const hints = parts
    .flatMap(pathsOf)
    .filter((path) => !isVolatile(path, DEFAULT_POLICY))
    .flatMap((path) => collapsePath(path) ?? [])
    .filter((path) => !isProcessFile(path) && !isUnderPrefix(path, folder))
  return {
    title: firstText(task.title, heading) ?? null,
    topic: firstText(task.id, taskId, folder.split('/').at(-1)) ?? null,
    decisionSummary: firstText(task.summary, prose) ?? null,
    taskText: parts.map(({ text }) => text.trim()).join('\n\n'),
    candidateEvidenceHints: unique(hints),
    processSources: files.map(({ name }) => (folder ? `${folder}/${name}` : name)),
  }
}
