import { dereference, format, validate, type OutputUnit, type Schema } from '@cfworker/json-schema'
import { RE2JS } from 're2js'
import { z } from 'zod'
import { FIELD_NAMES } from '../schema'
import { RELATION_KEYWORD } from './team-schema'

type JsonPath = (string | number)[]

/** Why a schema cannot be used, and the key that is to blame. */
export class SchemaFault extends Error {
  constructor(
    message: string,
    readonly path: JsonPath = [],
  ) {
    super(message)
  }
}

export interface CompiledSchema {
  root: Schema
  /** Where a schema's `$ref` leads. */
  referred: (schema: Schema) => Schema | boolean | undefined
  /** Throws a `SchemaFault` if the schema's references do not come to an end. */
  errorsIn(instance: Record<string, unknown>): OutputUnit[]
}

/** The `format` that stands for a `pattern` begins with this. */
export const PATTERN_FORMAT = 'pattern:'
/** How much of the schema its references may unfold to for one note, in characters. */
const MOST_UNFOLDED = 2_000_000
const LONGEST_PATTERN = 1000
/** The library's other formats run on patterns that backtrack. Like any unknown format, they only describe. */
const SAFE_FORMATS = ['date', 'time', 'date-time', 'duration', 'email', 'hostname', 'ipv4', 'uuid']
const ADDRESS_FORMAT = 'address'
format[ADDRESS_FORMAT] = (text) => URL.canParse(text)

const MAPS = ['properties', 'patternProperties', 'dependentSchemas', 'dependencies', '$defs', 'definitions']
const LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems']
const SINGLES = [
  ...['not', 'if', 'then', 'else', 'items', 'contains', 'propertyNames'],
  ...['additionalItems', 'additionalProperties', 'unevaluatedItems', 'unevaluatedProperties'],
]
const BOUNDS = [
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'minLength', 'maxLength'],
  ...['minItems', 'maxItems', 'minContains', 'maxContains', 'minProperties', 'maxProperties'],
]

const names = z.array(z.string())
const jsonType = z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'])
const each = (keywords: string[], shape: z.ZodType): [string, z.ZodType][] => keywords.map((key) => [key, shape])
/** The library takes a schema on trust: it would pass every note, or fail every one, for a slip in these. */
const SHAPES = new Map([
  ...each(MAPS, z.record(z.string(), z.unknown())),
  ...each([...LISTS, 'enum'], z.array(z.unknown())),
  ...each(BOUNDS, z.number()),
  ...each(['title', 'description', 'format', '$ref', 'pattern', '$id', 'x-plural'], z.string()),
  ...each(['required'], names),
  ...each(['dependentRequired'], z.record(z.string(), names)),
  ...each(['uniqueItems'], z.boolean()),
  ...each(['type'], z.union([jsonType, z.array(jsonType)])),
  ...each([RELATION_KEYWORD], z.union([z.literal(true), z.string(), names])),
  ...each(['$recursiveRef', '$dynamicRef'], z.never()),
])

const isObject = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Takes over the parsed file, and rewrites it so that the library runs no pattern of the team's itself. */
export function compileSchema(root: unknown): CompiledSchema {
  if (!isObject(root)) throw new SchemaFault('it must be an object')
  const lookup = lookupOf(root)
  const referred = (schema: Schema): Schema | boolean | undefined => lookup[schema.__absolute_ref__ ?? '']
  const reached = reachable(root, referred)
  const prepareKeys = [...reached].flatMap(([schema, path]) => withLinearPatterns(schema, path) ?? [])
  // `additionalProperties: false` is about the team's keys, and must not forbid pk's.
  for (const schema of partsOf(root, referred)) {
    if (schema.additionalProperties !== undefined || schema.unevaluatedProperties !== undefined)
      schema.patternProperties = { ...schema.patternProperties, [OWN_KEYS]: true }
  }

  const sizes = new Map<string, number>()
  let unfolded = 0
  const metered = new Proxy(lookup, {
    get(target, uri: string) {
      if (!sizes.has(uri)) sizes.set(uri, JSON.stringify(target[uri]).length)
      if ((unfolded += sizes.get(uri) ?? 0) > MOST_UNFOLDED) throw new RangeError(uri)
      return target[uri]
    },
  })
  const errorsIn = (instance: Record<string, unknown>): OutputUnit[] => {
    unfolded = 0
    for (const prepare of prepareKeys) prepare(keysIn(instance))
    try {
      return validate(instance, root, '2020-12', metered, false).errors
    } catch (error) {
      if (error instanceof RangeError) throw new SchemaFault('its references never end, or unfold too far')
      throw new SchemaFault(`the validator fails on it (${String(error)})`)
    }
  }
  errorsIn({})
  return { root, referred, errorsIn }
}

const OWN_KEYS = `^(?:${FIELD_NAMES.join('|')})$`

/** A schema and those that always hold with it, through `$ref` and `allOf`. */
export function partsOf(schema: unknown, referred: CompiledSchema['referred']): Schema[] {
  const parts = new Set(isObject(schema) ? [schema] : [])
  for (const part of parts)
    for (const next of [referred(part), ...(part.allOf ?? [])]) if (isObject(next)) parts.add(next)
  return [...parts]
}

function lookupOf(root: Schema): Record<string, Schema | boolean> {
  try {
    return dereference(root)
  } catch {
    throw new SchemaFault('an "$id" or a "$ref" in it is repeated, or is not an address')
  }
}

/** Every schema that validation can come to, with its place. */
function reachable(root: Schema, referred: CompiledSchema['referred']): Map<Schema, JsonPath> {
  const reached = new Map<Schema, JsonPath>([[root, []]])
  const add = (schema: unknown, path: JsonPath): void => {
    if (typeof schema === 'boolean') return
    if (!isObject(schema)) throw new SchemaFault(`"${path.join('/')}" must be an object`, path)
    if (!reached.has(schema)) reached.set(schema, path)
  }
  for (const [schema, path] of reached) {
    for (const [key, value] of Object.entries(schema) as [string, unknown][]) {
      const at = [...path, key]
      if (SHAPES.get(key)?.safeParse(value, { jitless: true }).success === false)
        throw new SchemaFault(`"${key}" does not take ${JSON.stringify(value).slice(0, 80)}`, at)
      if (MAPS.includes(key) || LISTS.includes(key) || (key === 'items' && Array.isArray(value))) {
        for (const [name, child] of Object.entries(value as object))
          if (key !== 'dependencies' || !Array.isArray(child)) add(child, [...at, name])
      } else if (SINGLES.includes(key)) add(value, at)
    }
    if (schema.$ref === undefined) continue
    const target = referred(schema)
    if (target === undefined)
      throw new SchemaFault(`"${schema.$ref}" is not in this file, and nothing is fetched`, [...path, '$ref'])
    add(target, [...path, '$ref'])
  }
  return reached
}

/**
 * The library hands patterns to `RegExp`, which can take years. So a `pattern` becomes a format that RE2 tests, and
 * the function returned turns each of the `patternProperties` into a list of the keys that RE2 finds it to match.
 */
function withLinearPatterns(schema: Schema, path: JsonPath): ((keys: string[]) => void) | undefined {
  if (schema.format === 'uri' || schema.format === 'url') schema.format = ADDRESS_FORMAT
  else if (!SAFE_FORMATS.includes(schema.format ?? '')) delete schema.format
  if (schema.pattern !== undefined) {
    const name = PATTERN_FORMAT + schema.pattern
    format[name] = matcherOf(schema.pattern, [...path, 'pattern'])
    schema.allOf = [...(schema.allOf ?? []), { format: name }]
    delete schema.pattern
  }
  if (!schema.patternProperties) return undefined
  const patterns = Object.entries(schema.patternProperties).map(
    ([pattern, child]) => [matcherOf(pattern, [...path, 'patternProperties', pattern]), child] as const,
  )
  const literal = (key: string): string => key.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return (keys) => {
    const listed = patterns.map(([matches, child], n): [string, Schema | boolean] => {
      // The last alternative matches nothing, and keeps two equal lists apart.
      return [`^(?:${[...keys.filter(matches).map(literal), `[]${n}`].join('|')})$`, child]
    })
    const allowsOwnKeys = schema.patternProperties?.[OWN_KEYS] === true
    schema.patternProperties = { ...Object.fromEntries(listed), ...(allowsOwnKeys && { [OWN_KEYS]: true }) }
  }
}

function matcherOf(pattern: string, path: JsonPath): (text: string) => boolean {
  try {
    if (pattern.length > LONGEST_PATTERN) throw new RangeError(pattern)
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern))
    return (text) => compiled.matcher(text).find()
  } catch {
    throw new SchemaFault(`the pattern "${pattern.slice(0, 80)}" is invalid, too long, or looks around or back`, path)
  }
}

function keysIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  return [...(Array.isArray(value) ? [] : Object.keys(value)), ...Object.values(value).flatMap(keysIn)]
}
