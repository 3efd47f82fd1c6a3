import { oneLine } from '../../base/text/excerpt'
import { shortHash } from '../../base/text/hash'
import { compareText } from '../../base/text/order'
import { readContext } from './context'
import { readTask } from './task'
import { CONTEXT_LABELS, CONTEXT_PARTS, TASK_PARTS, type Fingerprints, type Setting, type StateChanges } from './update'

// A branch is merged long after its sessions ended, so a pending value can be older than the one in the file.

export const VALUE_FILES = ['task', 'context'] as const
export type ValueFile = (typeof VALUE_FILES)[number]

const SETTING_COMMENT = /^<!-- pk:session .*<!-- pk:set (\S+) ([^>]*)-->/m

export function writeFingerprints(values: Fingerprints): string {
  return Object.entries(values)
    .map((pair) => pair.join('='))
    .join(' ')
}

export function readFingerprints(text: string): Fingerprints {
  return Object.fromEntries(Array.from(text.matchAll(/([\w.]+)=(\w+)/g), ([, part = '', hash = '']) => [part, hash]))
}

/** What these journal entries say that they set, oldest first. A side branch's task was never set in the task file. */
export function settingsOf(entries: { text: string }[], setsTaskFile: (entry: string) => boolean): Setting[] {
  const settings = entries.flatMap(({ text }) => {
    const [, at, values = ''] = SETTING_COMMENT.exec(text) ?? []
    return at ? { at, values: readFingerprints(setsTaskFile(text) ? values : values.replace(/task\.\S+/g, '')) } : []
  })
  return settings.sort((a, b) => compareText(a.at, b.at))
}

/** Of the values that the file's text holds for the parts that `changes` names. */
export function fingerprintsOf(name: ValueFile, text: string | undefined, changes: StateChanges): Fingerprints {
  const given: Record<string, unknown> = changes[name] ?? {}
  const named = valuesOf(name, text ?? '').filter(([key]) => given[key] !== undefined)
  return Object.fromEntries(named.map((value) => fingerprint(name, value)))
}

function fingerprint(name: ValueFile, [key, value]: [string, string | null | undefined]): [string, string] {
  return [`${name}.${key}`, shortHash(oneLine(value ?? ''))]
}

function valuesOf(name: ValueFile, text: string): [string, string | null | undefined][] {
  if (name === 'task') {
    const { task } = readTask(text)
    return (['status', ...TASK_PARTS] as const).map((key) => [key, task[key]])
  }
  const { context } = readContext(text)
  const body = (part: string): string | undefined => context.sections.find(({ key }) => key === part)?.body
  return [
    ...CONTEXT_LABELS.map((key): [string, string | null] => [key, context[key]]),
    ...CONTEXT_PARTS.map((key): [string, string | undefined] => [key, body(key)]),
  ]
}

export interface Weighed {
  /** The changes that still hold. */
  changes: StateChanges
  /** Those that give way to an edit by hand, of which it is not known which came first. */
  contested: StateChanges
}

/**
 * A pending value gives way to one that a later session set, and to an edit by hand that its branch never saw.
 * `files` and `settings` are those of the memory files alone, before any pending file is applied.
 */
export function pendingWeigher(
  files: Partial<Record<ValueFile, string>>,
  settings: Setting[],
): (pending: { changes: StateChanges; seen: Fingerprints; at: string | undefined }) => Weighed {
  const held = Object.fromEntries(
    VALUE_FILES.flatMap((name) => valuesOf(name, files[name] ?? '').map((value) => fingerprint(name, value))),
  )
  const latest = new Map(settings.flatMap((setting) => Object.keys(setting.values).map((part) => [part, setting])))
  return ({ changes, seen, at }) => {
    const weighed: Weighed = { changes: { questions: changes.questions }, contested: {} }
    for (const name of VALUE_FILES) {
      for (const [key, value] of Object.entries(changes[name] ?? {})) {
        const part = `${name}.${key}`
        const last = latest.get(part)
        if (last && at && last.at >= at) continue
        const isEdited = part in seen && ![seen[part], last?.values[part]].includes(held[part])
        const side = isEdited ? weighed.contested : weighed.changes
        Object.assign((side[name] ??= {}), { [key]: value })
      }
    }
    return weighed
  }
}
