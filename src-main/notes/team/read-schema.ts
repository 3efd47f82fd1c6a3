import type { Schema } from '@cfworker/json-schema'
import type { Problem } from '../../base/problem'
import { toFailure } from '../../base/errors'
import { parseJsonWithUniqueKeys, warningAtKey } from '../../base/text/json'
import { unique } from '../../base/text/order'
import type { Data } from '../front-matter/tree'
import { schemaTypeOf, typeNameProblem } from '../layout'
import { compileSchema, partsOf, SchemaFault, type CompiledSchema } from './compile'
import { RELATION_KEYWORD, type TeamField, type TeamSchema } from './team-schema'

export interface ReadSchema {
  /** Absent when the file's name can be no type's. */
  schema?: TeamSchema
  problem?: Problem
}

/** Reads any text as the schema at this path. Whatever is wrong with it is one problem; this never throws. */
export function readSchema(path: string, text: string): ReadSchema {
  const type = schemaTypeOf(path)
  const badName = typeNameProblem(type)
  if (badName) return { problem: problemOfFault(text, new SchemaFault(badName)) }
  try {
    const compiled = compileSchema(parseJsonWithUniqueKeys(text, path))
    const { title, description, 'x-plural': plural } = compiled.root as Record<string, string | undefined>
    return { schema: { type, path, title, plural, description, fields: fieldsOf(compiled), text } }
  } catch (error) {
    const schema = { type, path, fields: [], text: null }
    if (error instanceof SchemaFault) return { schema, problem: problemOfFault(text, error) }
    const { message, line = 1 } = toFailure(error)
    return { schema, problem: { code: 'schema-invalid', severity: 'error', message, line } }
  }
}

export function problemOfFault(text: string, { message, path }: SchemaFault): Problem {
  const problem = warningAtKey(text, path.map(String), 'schema-invalid', `The schema is not used: ${message}.`)
  return { ...problem, severity: 'error' }
}

function fieldsOf({ root, referred }: CompiledSchema): TeamField[] {
  const parts = partsOf(root, referred)
  const required = parts.flatMap((part) => part.required ?? [])
  const properties = Map.groupBy(
    parts.flatMap((part) => Object.entries(part.properties ?? {})),
    ([name]) => name,
  )
  const merged = (schemas: unknown[]): Schema =>
    Object.assign({}, ...schemas.flatMap((schema) => partsOf(schema, referred)).reverse()) as Schema
  return unique([...properties.keys(), ...required]).flatMap((name) => {
    const schemas = properties.get(name)?.map(([, schema]) => schema) ?? []
    if (schemas.includes(false)) return []
    const schema = merged(schemas)
    const { title, description, default: initial } = schema as { title?: string; description?: string; default?: Data }
    const shape = shapeOf(schema, merged([schema.items]))
    return { name, ...shape, title, description, required: required.includes(name), default: initial }
  })
}

function shapeOf(schema: Schema, items: Schema): Pick<TeamField, 'kind' | 'scalar' | 'values' | 'targets'> {
  const isList = typesOf(schema).join() === 'array'
  const one = isList ? items : schema
  const types = typesOf(one)
  if (types.includes('array') || types.includes('object') || one.properties) return { kind: 'data' }
  const relation = (schema[RELATION_KEYWORD] ?? one[RELATION_KEYWORD]) as true | string | string[] | undefined
  if (relation) return { kind: isList ? 'ids' : 'id', targets: relation === true ? [] : [relation].flat() }

  const scalar = (['string', 'number', 'boolean'] as const).find((type) => type === types.join())
  const values = choicesOf(one)?.map(String)
  if (isList) return { kind: 'words', scalar, values }
  if (values) return { kind: 'enum', scalar, values }
  return {
    kind: scalar === 'number' || scalar === 'boolean' ? scalar : one.format === 'date' ? 'date' : 'text',
    scalar,
  }
}

function choicesOf(schema: Schema): unknown[] | undefined {
  return ('const' in schema ? [schema.const as unknown] : schema.enum)?.filter((value) => value !== null)
}

function typesOf(schema: Schema): string[] {
  const types = schema.type ? [schema.type].flat() : (choicesOf(schema)?.map((value) => typeof value) ?? [])
  return unique(types.filter((type) => type !== 'null').map((type) => (type === 'integer' ? 'number' : type)))
}
