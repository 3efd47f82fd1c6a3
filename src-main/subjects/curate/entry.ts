import { z } from 'zod'
import { PkError } from '../../base/errors'
import { globFault } from '../../base/globs'
import { collapsePath, isAbsolutePath, normalisePath } from '../../base/relative-paths'
import { findSecrets } from '../../base/secrets/secrets'
import { readShellLine } from '../../base/shell/simple-commands'
import { excerpt } from '../../base/text/excerpt'
import { checkInput } from '../../base/text/json'
import { NOTE_FIELDS } from '../../notes/schema'
import { TRIGGER_LISTS, type Curation } from '../rules/triggers'

/** What an entry says. A key that it leaves out is absent. */
export type Stated = Partial<Omit<Curation, 'approved_by'>>

export interface Entry {
  id?: string
  source?: string
  line?: number
  stated: Stated
}

const MAX_TRIGGER_LENGTH = 500

const asList = (value: unknown): unknown => (Array.isArray(value) ? value : [value])

/** `faultOf` says what is wrong with one of the texts, as the end of a sentence. */
function textList(faultOf?: (text: string) => string | undefined): z.ZodType<string[]> {
  const text = z
    .string()
    .max(MAX_TRIGGER_LENGTH)
    .superRefine((value, context) => {
      const fault = value.trim() ? faultOf?.(value) : 'is empty'
      if (fault) context.addIssue(`${JSON.stringify(excerpt(value, 80))} ${fault}`)
    })
  return z.preprocess(asList, z.array(text))
}

function pathFault(pattern: string): string | undefined {
  const path = normalisePath(pattern.replace(/^!/, ''))
  if (isAbsolutePath(path) || path.startsWith('~/')) return 'is absolute, but paths start at the project root'
  if (collapsePath(path) === undefined) return 'leaves the project'
  const fault = globFault(pattern)
  return fault && `is a glob that cannot be read: ${fault}`
}

function commandFault(text: string): string | undefined {
  const { commands, error } = readShellLine(text)
  if (error) return `cannot be parsed as a shell command: ${error}`
  return commands.length === 0 ? 'names no command' : undefined
}

export const entryInput = z
  .strictObject({
    id: z.string(),
    source: z.string().transform(normalisePath),
    line: z.int().min(1),
    always: z.boolean(),
    paths: textList(pathFault),
    code: textList(),
    commands: textList(commandFault),
    keywords: textList(),
    requests: textList(),
    skip: z.boolean(),
    strong: z.boolean(),
    checks: z.preprocess(asList, NOTE_FIELDS.checks.schema),
  })
  .partial()

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Throws the cause if anything in the entry is wrong. */
export async function readEntry(given: unknown): Promise<Entry> {
  if (!isObject(given)) throw new PkError('invalid-input', 'An entry must be an object.')
  // Some models send null for each key that they leave out.
  const present = Object.fromEntries(Object.entries(given).filter(([, value]) => value != null))
  const values = Object.values(present).flat()
  const [secret] = await findSecrets(
    values.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))).join('\n'),
  )
  if (secret) throw new PkError('secret', `It holds what looks like a secret (${secret.kind}). Leave the value out.`)

  const { id, source, line, ...stated } = checkInput(entryInput, present)
  if (Object.keys(stated).length === 0)
    throw new PkError('invalid-input', `It says nothing. Give ${TRIGGER_LISTS.join(', ')}, always or skip.`)
  return { id, source, line, stated }
}

/** Names an entry as its writer did, however malformed it is. */
export function labelOf(given: unknown, index: number): string {
  const { id, source, line } = isObject(given) ? given : {}
  const place = typeof source === 'string' && typeof line === 'number' ? `${source}:${line}` : source
  const name = [id, place].find((one) => typeof one === 'string')
  return `entries[${index}]${name ? ` (${name})` : ''}`
}
