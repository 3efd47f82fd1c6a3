import { z } from 'zod'
import type { Problem } from '../../base/problem'
import { shortHash } from '../../base/text/hash'
import { toLf } from '../../base/text/positions'
import { isSameValue } from '../../base/text/same-value'
import { NOTE_FIELDS } from '../../notes/schema'
import { noCuration, type Curation } from './triggers'

/** What a triggers file says of one passage. One that nobody has curated has an entry too, which holds its place. */
export interface TriggersEntry {
  id: string
  /** The passage's first words, for whoever reads the file. */
  opening: string
  /** From `fingerprintOf`. By it the entry finds its passage again after a change. */
  fingerprint: string
  curation: Curation
  /** Lines that a later release wrote, without the id. They are kept as they are. */
  unknown: string[]
  /** In the triggers file. */
  line: number
}

export interface TriggersFile {
  /** The source's path from the project root. */
  source: string
  entries: TriggersEntry[]
  /** A line with a problem is left out, and the rest of the file counts. */
  problems: Problem[]
}

/**
 * Git may then keep both sides of a conflict: every line names its passage, so lines can stand in any order, and
 * repeated lists add up. Where a server ignores this, each passage's own lines keep two branches' changes apart.
 */
export const MERGE_ATTRIBUTES = '*.triggers merge=union\n'

const HEADER = '# When each passage of this source matters. "pk curate" writes this file, and you may edit it.'
const LINE = /^(\S+)\s+([a-z_]+)\s+(.+)$/s
const MAX_NAME_LENGTH = 60

const list = z.array(z.string().min(1))
const VALUES = {
  always: z.boolean(),
  skip: z.boolean(),
  strong: z.boolean(),
  paths: list,
  code: list,
  commands: list,
  keywords: list,
  requests: list,
  checks: NOTE_FIELDS.checks.schema,
  approved_by: z.string(),
} satisfies { [Key in keyof Curation]: z.ZodType<Curation[Key]> }
const KEYS = Object.keys(VALUES) as (keyof Curation)[]

/** One flat name, since a folder such as `.cursor/` or `build/` would be ignored by git inside the vault too. */
export function triggersFileName(source: string): string {
  const flat = source
    .replace(/[^\p{L}\p{N}./-]/gu, '_')
    .replaceAll('/', '__')
    .replace(/^\./, '_')
  const isUnambiguous = flat.length <= MAX_NAME_LENGTH && !/[^\p{L}\p{N}./-]/u.test(source)
  return `${isUnambiguous ? flat : `${flat.slice(-MAX_NAME_LENGTH).replace(/^\./, '_')}-${shortHash(source)}`}.triggers`
}

export function readTriggersFile(text: string): TriggersFile {
  const file: TriggersFile = { source: '', entries: [], problems: [] }
  const entries = new Map<string, TriggersEntry>()
  const report = (code: string, line: number, message: string): void =>
    void file.problems.push({ code, severity: 'error', line, message })

  for (const [n, written] of toLf(text).split('\n').entries()) {
    const line = written.trim()
    if (/^<{7}(?: |$)/.test(line)) {
      report('conflict-marker', n + 1, 'A merge conflict is left here. Both sides count until you remove the markers.')
    }
    if (/^(?:$|#|[<>=|]{7})/.test(line)) continue
    if (/^source\s/.test(line)) {
      const source = valueOf(line.slice('source'.length), z.string())
      if (source === undefined) report('triggers-invalid', n + 1, 'The source must be a path in double quotes.')
      file.source ||= source ?? ''
      continue
    }
    const [, id, key = '', value = ''] = LINE.exec(line) ?? []
    if (!id) {
      report('triggers-invalid', n + 1, "A line must hold a passage's id, a key and a JSON value.")
      continue
    }
    const entry = entries.get(id) ?? {
      id,
      opening: '',
      fingerprint: '',
      curation: noCuration(),
      unknown: [],
      line: n + 1,
    }
    entries.set(id, entry)
    const fault = addLine(entry, key, value)
    if (fault) report('triggers-invalid', n + 1, fault)
  }
  if (!file.source && entries.size > 0) report('triggers-invalid', 1, 'The line that names the source is missing.')
  return { ...file, entries: [...entries.values()] }
}

/** Says what is wrong with the value, if anything is. */
function addLine(entry: TriggersEntry, key: string, written: string): string | undefined {
  const known = KEYS.find((name) => name === key)
  if (!known && key !== 'passage' && key !== 'words') return void entry.unknown.push(`${key} ${written}`)
  const value = valueOf<Curation[keyof Curation]>(written, known ? VALUES[known] : z.string())
  if (value === undefined) return `"${key}" of ${entry.id} must be ${expectedOf(known)}, written as JSON.`
  if (!known) return void (entry[key === 'passage' ? 'opening' : 'fingerprint'] = value as string)
  const before: unknown = entry.curation[known]
  const isNew = (item: unknown): boolean => Array.isArray(before) && !before.some((old) => isSameValue(old, item))
  const merged = Array.isArray(value) ? [...(before as unknown[]), ...value.filter(isNew)] : value || before
  Object.assign(entry.curation, { [known]: merged })
  return undefined
}

function valueOf<T>(written: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(written)).data
  } catch {
    // The caller names the line and what it should hold.
    return undefined
  }
}

function expectedOf(key: keyof Curation | undefined): string {
  const empty = key && noCuration()[key]
  if (key === 'checks') return 'a list of checks'
  return Array.isArray(empty) ? 'a list of texts' : empty === false ? 'true or false' : 'a text'
}

export function writeTriggersFile(source: string, entries: Omit<TriggersEntry, 'line'>[]): string {
  const json = (value: unknown): string =>
    Array.isArray(value) ? `[${value.map(json).join(', ')}]` : JSON.stringify(value)
  const blocks = entries.map(({ id, opening, fingerprint, curation, unknown }) => {
    const stated = KEYS.filter((key) => !isSameValue(curation[key], noCuration()[key]))
    const values: [string, unknown][] = [
      ['passage', opening],
      ...stated.map((key): [string, unknown] => [key, curation[key]]),
      ['words', fingerprint],
    ]
    return [...values.map(([key, value]) => `${key.padEnd(8)} ${json(value)}`), ...unknown]
      .map((line) => `${id} ${line}\n`)
      .join('')
  })
  return [`${HEADER}\nsource ${json(source)}\n`, ...blocks].join('\n')
}
