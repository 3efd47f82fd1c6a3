import type { OutputUnit } from '@cfworker/json-schema'
import type { Problem } from '../../base/problem'
import { valueAt } from '../../base/text/value-at'
import { canonicalKey } from '../front-matter/tree'
import { schemaPath } from '../layout'
import type { Note } from '../note'
import { FIELD_NAMES } from '../schema'
import { compileSchema, PATTERN_FORMAT, SchemaFault, type CompiledSchema } from './compile'
import { problemOfFault } from './read-schema'
import { fieldWritten, ownLineKey, teamValues, type TeamSchema } from './team-schema'

export interface Violation extends Problem {
  /** Absent when the front matter as a whole is at fault. */
  field?: string
}

/** These only say that something within them failed, which has an error of its own. */
const WRAPPERS = [
  ...['$ref', 'allOf', 'if', 'dependentSchemas', 'items', 'prefixItems', 'additionalItems', 'unevaluatedItems'],
  ...['properties', 'patternProperties', 'additionalProperties', 'unevaluatedProperties'],
]
/** Within these, an error is only one of the ways in which the value might have passed. */
const CHOICES = ['anyOf', 'oneOf', 'contains', 'minContains', 'propertyNames']
const LONGEST_VALUE = 80

/** Checks notes against the schemas of their types. It needs the validator, so load it only for a vault that has some. */
export class SchemaChecker {
  /** The schemas that turned out unusable on some note. Each is reported once, and checks no further note. */
  readonly faults = new Map<string, Problem>()
  private readonly compiled = new Map<TeamSchema, CompiledSchema>()

  constructor(private readonly schemas: readonly TeamSchema[]) {}

  violationsOf(note: Note): Violation[] {
    const schema = this.schemas.find(({ type }) => type === note.type)
    if (!schema?.text || note.broken || this.faults.has(schema.path)) return []
    const instance = instanceOf(note, schema)
    try {
      const compiled = this.compiled.get(schema) ?? compileSchema(JSON.parse(schema.text))
      this.compiled.set(schema, compiled)
      return causes(compiled.errorsIn(instance)).map((error) => violationOf(error, note, instance))
    } catch (error) {
      if (!(error instanceof SchemaFault)) throw error
      this.faults.set(schema.path, problemOfFault(schema.text, error))
      return []
    }
  }
}

/** What the note writes, and no default of pk's. A key with no value is not written. */
function instanceOf(note: Note, { fields }: TeamSchema): Record<string, unknown> {
  const builtIn = FIELD_NAMES.filter((name) => name in note.lines && note[name] !== null && note[name] !== '')
  return {
    ...Object.fromEntries(builtIn.map((name) => [fieldWritten(fields, name)?.name ?? name, note[name]])),
    ...teamValues(note.own, fields),
  }
}

/** One error for each value that is wrong, and one for each field that is missing. */
function causes(errors: OutputUnit[]): OutputUnit[] {
  const found = new Map<string, OutputUnit>()
  let choice: OutputUnit | undefined
  for (const error of errors) {
    const { keyword, keywordLocation, instanceLocation } = error
    // The errors within a choice follow it.
    const isWithin = choice && `${instanceLocation}/`.startsWith(`${choice.instanceLocation}/`)
    if (isWithin && keywordLocation.startsWith(`${choice?.keywordLocation ?? ''}/`)) continue
    if (CHOICES.includes(keyword)) choice = error
    const key = /required/i.test(keyword) ? instanceLocation + error.error : instanceLocation
    if (!WRAPPERS.includes(keyword) && !found.has(key)) found.set(key, error)
  }
  return [...found.values()]
}

function violationOf(error: OutputUnit, note: Note, instance: object): Violation {
  const path = error.instanceLocation
    .split('/')
    .slice(1)
    .map((part) => decodeURI(part).replaceAll('~1', '/').replaceAll('~0', '~'))
  const value = valueAt(instance, path)
  const missing = error.keyword === 'required' ? /"(.*)"/s.exec(error.error)?.[1] : undefined
  const named = missing === undefined ? path : [...path, missing]
  const [field, item] = named
  const { lines } = note
  const places = field === undefined ? [] : [ownLineKey(field, item), ownLineKey(field)]
  if (field !== undefined) places.push(`${canonicalKey(field)}/${String(value)}`, canonicalKey(field))
  const line = places.map((key) => (Object.hasOwn(lines, key) ? lines[key] : undefined)).find(Boolean)
  const name = named.filter((part, n) => n === 0 || !/^\d+$/.test(part)).join('.')
  const message = `${sentenceOf(error, name, value)} The schema is ${schemaPath(note.type)}.`
  return { code: 'schema-violation', severity: 'error', message, line: line ?? lines.type ?? 1, field }
}

function sentenceOf({ keyword, error }: OutputUnit, field: string, value: unknown): string {
  if (keyword === 'required') return `The field "${field}" is required.`
  if (!field) return `The front matter breaks the rule "${keyword}" of its schema. ${error}`
  if (keyword === 'false') return `The field "${field}" is not allowed.`
  const written = typeof value === 'string' ? value : JSON.stringify(value ?? null)
  const opening = `"${field}" cannot be "${written.length > LONGEST_VALUE ? `${written.slice(0, LONGEST_VALUE)}…` : written}"`
  // The library states what it expected only in its sentence.
  const expected = /^(?:.*?Expected|.*?match any of|.*?match format|.*?match) (.*)\.$/s.exec(error)?.[1] ?? ''
  if (keyword === 'enum' || keyword === 'const')
    return `${opening}: use ${[JSON.parse(expected) as unknown].flat().map(String).join(', ')}.`
  if (keyword === 'type') return `${opening}: its type must be ${expected.replaceAll('"', '')}.`
  if (keyword !== 'format') return `${opening}: that breaks the rule "${keyword}". ${error}`
  const format = expected.slice(1, -1)
  return format.startsWith(PATTERN_FORMAT)
    ? `${opening}: it must match "${format.slice(PATTERN_FORMAT.length)}".`
    : `${opening}: its format must be ${format === 'date' ? 'YYYY-MM-DD' : format}.`
}
