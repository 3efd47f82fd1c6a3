import type { Span } from '../../base/text/positions'
import { FIELD_NAMES, NESTED_FREE_TEXT, NOTE_FIELDS } from '../schema'

/**
 * Front matter as it stands in the note. Scalars stay text, so that `1.10` and `010` are not changed
 * before the schema says what a field is.
 */
export type Value = Scalar | List | Mapping

interface Placed extends Span {
  /** Written as `*name`; the children's spans belong to the anchor. */
  alias?: boolean
}

export interface Scalar extends Placed {
  kind: 'scalar'
  text: string | null
  style: 'plain' | 'single' | 'double' | 'block'
}

export interface List extends Placed {
  kind: 'list'
  items: Value[]
  flow: boolean
}

export interface Mapping extends Placed {
  kind: 'mapping'
  entries: Entry[]
  flow: boolean
}

export interface Entry {
  key: string
  start: number
  afterColon: number
  value: Value
}

export type Data = string | number | boolean | null | Data[] | { [key: string]: Data | undefined }

export function isMapping(value: Data | undefined): value is Record<string, Data | undefined> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function toData(value: Value): Data {
  if (value.kind === 'scalar') return value.text
  if (value.kind === 'list') return value.items.map(toData)
  return Object.fromEntries(value.entries.map((entry) => [entry.key, toData(entry.value)]))
}

/** `Last-Verified-At` and `last verified at` both mean `last_verified_at`. */
export function canonicalKey(key: string): string {
  return /^[a-z_]+$/.test(key) ? key : key.toLowerCase().replace(/[\s-]+/g, '_')
}

const FREE_TEXT_NAMES = [...FIELD_NAMES.filter((name) => NOTE_FIELDS[name].freeText), ...NESTED_FREE_TEXT]
/** A team's own field counts too if its name ends in one of these, as `page_title` does. */
const FREE_TEXT_KEY = new RegExp(`(?:^|_)(?:${FREE_TEXT_NAMES.join('|')})$`)

/** In these fields ` #`, brackets and other YAML signs are part of the sentence. */
export function isFreeText(key: string | undefined): boolean {
  return key !== undefined && FREE_TEXT_KEY.test(canonicalKey(key))
}

/** What unquoted text means as the value of a key, or as a list item when there is no key. */
export function plainText(source: string, key: string | undefined): string | null {
  if (source === '' || source === 'null') return null
  if (key === undefined) return source
  const empty = isFreeText(key) ? ['{}', '[]'] : ['~', 'Null', 'NULL']
  return empty.includes(source) ? null : source
}

/** Front matter that cannot be read, with the offset to show. */
export class FrontMatterError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly code: 'syntax-error' | 'limit-exceeded' = 'syntax-error',
  ) {
    super(message)
  }
}

/** The last one that is written, in any spelling. */
export function entryNamed(entries: Entry[], name: string): Entry | undefined {
  return entries.findLast(({ key }) => canonicalKey(key) === canonicalKey(name))
}
