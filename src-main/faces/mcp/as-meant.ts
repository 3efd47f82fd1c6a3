import { isNestedTooDeeply } from '../../base/text/json'
import type { JsonSchema } from './schema'

/**
 * The value in the form that the schema asks for. Some clients and models send a list, an object, a number or a boolean
 * as JSON text, or one item for a list. What cannot be made to fit is left as it is, for the operation to refuse.
 */
export function asMeant(value: unknown, schema: JsonSchema): unknown {
  const forms = formsOf(schema)
  const formFor = (one: unknown): JsonSchema | undefined => forms.find((form) => isOfType(one, form))
  const takesText = formFor('') !== undefined
  const decoded = typeof value === 'string' ? decode(value) : undefined
  // Where text will do too, "[1]" or "true" is text, unless it has the very shape of one of the other forms.
  const isEncoded = takesText ? typeof decoded === 'object' && fits(decoded, schema) : formFor(decoded) !== undefined
  const meant = decoded !== undefined && isEncoded ? decoded : value

  const { items, properties } = formFor(meant) ?? {}
  if (items && Array.isArray(meant)) return meant.map((item) => asMeant(item, items))
  if (properties && isObject(meant)) {
    const within = (key: string): JsonSchema => (Object.hasOwn(properties, key) && properties[key]) || {}
    return Object.fromEntries(Object.entries(meant).map(([key, item]) => [key, asMeant(item, within(key))]))
  }
  const list = formFor([])
  if (!list || formFor(meant) || meant == null) return meant
  return meant === '' ? [] : [asMeant(meant, list.items ?? {})]
}

function formsOf(schema: JsonSchema): JsonSchema[] {
  return schema.anyOf?.flatMap(formsOf) ?? [schema.type].flat().map((type) => ({ ...schema, type }))
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isOfType(value: unknown, { type }: JsonSchema): boolean {
  const own = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
  return own === (type === 'integer' ? 'number' : type)
}

function fits(value: unknown, schema: JsonSchema): boolean {
  return formsOf(schema).some((form) => {
    if (value === null || !isOfType(value, form)) return false
    if (Array.isArray(value)) return value.every((item) => fits(item, form.items ?? {}))
    return !isObject(value) || (form.required ?? []).every((key) => key in value)
  })
}

/** Undefined for text that is no JSON. */
function decode(text: string): unknown {
  if (isNestedTooDeeply(text)) return undefined
  try {
    return JSON.parse(/^(?:true|false)$/i.test(text) ? text.toLowerCase() : text)
  } catch {
    return undefined
  }
}
