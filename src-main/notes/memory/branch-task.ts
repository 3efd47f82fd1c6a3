import { readFingerprints, writeFingerprints } from './precedence'
import { TASK_PARTS, type Fingerprints, type TaskChanges } from './update'
import { TASK_STATUSES } from './vocabulary'

export interface TaskOwner {
  /** On a detached HEAD, `DETACHED` and a hash. */
  branch: string
  /** The side branch whose task it took over. */
  from?: string
}

/** The whole task of a side branch, as one session left it. */
export interface BranchTask extends TaskOwner {
  /** In UTC, in ISO form. */
  at: string
  task: TaskChanges
}

/** No branch's name can hold it. */
export const DETACHED = '~'

const OWNER = /^<!-- pk:seen on (\S+)(?: from (\S+))? /
const KEPT_TASK = /^<!-- pk:task (\{[^<>\r\n]*\}) -->$/m

/** Git allows these signs in a name, and a comment's readers would stumble on them. */
function escapeName(name: string): string {
  return name.replace(/[%<>=`\s]/g, encodeURIComponent)
}

function unescapeName(name: string): string {
  return name.replace(/%(?:25|3[C-E]|60|20|C2%A0|E[1-3]%[89AB][\dA-F]%[89AB][\dA-F]|EF%BB%BF)/g, decodeURIComponent)
}

/** The owner shares the comment of the hashes, which earlier releases pass over without a warning. */
export function writeSeenComment(seen: Fingerprints, owner?: TaskOwner): string {
  const words = [owner && `on ${escapeName(owner.branch)}`, owner?.from && `from ${escapeName(owner.from)}`]
  const said = [...words, writeFingerprints(seen)].filter(Boolean).join(' ')
  return said && `<!-- pk:seen ${said} -->`
}

export function readSeenComment(comment = ''): { seen: Fingerprints; owner: TaskOwner | undefined } {
  const [, branch, from] = OWNER.exec(comment) ?? []
  const owner = branch ? { branch: unescapeName(branch), from: from && unescapeName(from) } : undefined
  return { seen: readFingerprints(comment), owner }
}

/** The comment in which a journal entry keeps its branch's task, once the pending file is gone. */
export function writeKeptTask({ branch, from, at, task }: BranchTask): string {
  const stated = Object.fromEntries(Object.entries(task).filter(([, value]) => value))
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `<!-- pk:task ${JSON.stringify({ branch, from, at, ...stated }).replace(/[<>`\u2028\u2029]/g, escape)} -->`
}

export function readKeptTask(entry: string): BranchTask | undefined {
  const json = KEPT_TASK.exec(entry)?.[1]
  if (!json) return undefined
  let data: Record<string, unknown>
  try {
    data = JSON.parse(json) as typeof data
  } catch {
    return undefined
  }
  const text = (key: string): string | undefined => (typeof data[key] === 'string' ? data[key] : undefined)
  const [branch, at] = [text('branch'), text('at')]
  const status = (Object.keys(TASK_STATUSES) as (keyof typeof TASK_STATUSES)[]).find((one) => one === data.status)
  const parts = Object.fromEntries(TASK_PARTS.map((key) => [key, text(key)]))
  return branch && at ? { branch, from: text('from'), at, task: { ...parts, status } } : undefined
}

export function withoutKeptTask(entry: string): string {
  return entry.includes('<!-- pk:task ') ? entry.replace(KEPT_TASK, '') : entry
}

/** Every part, so that nothing of another task shows through. */
export function wholeTask(task: { [Key in keyof TaskChanges]?: TaskChanges[Key] | null }): TaskChanges {
  return { status: task.status ?? 'idle', ...Object.fromEntries(TASK_PARTS.map((key) => [key, task[key] || null])) }
}
