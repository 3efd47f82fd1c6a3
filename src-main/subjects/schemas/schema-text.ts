import { findNodeAtLocation, getNodeValue, parseTree } from 'jsonc-parser'
import { appendMember, styleOf } from '../../base/text/json-splice'
import { writeJson } from '../../base/text/json'
import { RELATION_KEYWORD } from '../../notes/team/team-schema'
import type { NewField } from './new-field'

export function newSchemaText(words: { title?: string; plural?: string; description?: string } = {}): string {
  return writeJson({
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: words.title || undefined,
    'x-plural': words.plural || undefined,
    description: words.description || undefined,
    type: 'object',
    properties: {},
  })
}

/** Only inserts: every byte of the schema, which must be sound, stays. */
export function withField(text: string, field: NewField): string {
  const withProperty = appended(text, 'properties', field.name, propertyOf(field))
  return field.required ? appended(withProperty, 'required', undefined, field.name) : withProperty
}

/** Adds a member to the top-level object, or without a key an item to the top-level list, that has this name. */
function appended(text: string, name: string, key: string | undefined, value: unknown): string {
  const root = parseTree(text)
  if (!root) return text
  const container = findNodeAtLocation(root, [name])
  if (container?.type === 'array' && (getNodeValue(container) as unknown[]).includes(value)) return text
  if (container) return appendMember(text, container, { key, value }, styleOf(text))
  return appendMember(text, root, { key: name, value: key === undefined ? [value] : { [key]: value } }, styleOf(text))
}

function propertyOf(field: NewField): object {
  const one = valueOf(field)
  const words = { title: field.title || undefined, description: field.description || undefined }
  if (!field.many) return { ...words, ...one }
  // A required list that is empty would say as little as none.
  return { ...words, type: 'array', items: one, ...(field.required && { minItems: 1 }) }
}

function valueOf({ kind, values, target }: NewField): object {
  if (kind === 'number' || kind === 'boolean') return { type: kind }
  if (kind === 'date') return { type: 'string', format: 'date' }
  if (kind === 'choice') return { type: 'string', enum: [...new Set(values)] }
  return kind === 'relation' ? { type: 'string', [RELATION_KEYWORD]: target ?? true } : { type: 'string' }
}
