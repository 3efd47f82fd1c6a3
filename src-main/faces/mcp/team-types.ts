import { dispatch } from '../../operations/dispatch'
import type { NoteTypeInfo, TypeField } from '../../subjects/schemas/note-types'
import type { OpenProject } from './open-project'
import type { JsonSchema } from './schema'

/** Every chat pays for the list. An agent learns of the rest from a warning, if a note needs one. */
const MOST_FIELDS = 24
const LONGEST_TEXT = 120
const MOST_VALUES = 20
/** Some models' APIs refuse a whole list of tools for one key with other characters. */
const PLAIN_KEY = /^[A-Za-z_]\w{0,63}$/

/** The types that an agent can propose and that have a schema. A vault without schemas costs one look at the disk. */
export async function typesWithSchemas(open: OpenProject): Promise<NoteTypeInfo[]> {
  try {
    if (!open.hasSchemas()) return []
    const answer = await open.use((project) => dispatch(project, 'noteTypes', {}, { face: 'mcp' }))
    return answer.ok ? answer.value.types.filter(({ schema, creatable }) => schema && creatable) : []
  } catch {
    // The tools must be listed whatever is wrong with the project. The first call reports it.
    return []
  }
}

/** A tool's input, in which a new note can be of the team's types and have their fields. */
export function withTeamTypes(input: JsonSchema, types: NoteTypeInfo[]): JsonSchema {
  const notes = input.properties?.incubatingNodes
  const offered = notes?.items?.properties
  if (!offered || types.length === 0) return input
  const own = types.filter(({ origin }) => origin === 'team')
  const meanings = own.flatMap(({ type, description }) => (description ? `${type}: ${shortened(description)}` : []))
  const type = {
    type: 'string',
    enum: [...(offered.type?.enum ?? []), ...own.map((one) => one.type)],
    ...(meanings.length > 0 && { description: meanings.join(' ') }),
  }
  const uses = types
    .flatMap(({ type: on, fields }) => fields.map((field) => ({ on, field })))
    .filter(
      ({ field }) => field.origin === 'team' || (field.required && !(field.name in offered) && field.name !== 'id'),
    )
    .sort((a, b) => Number(b.field.required) - Number(a.field.required))
  const fields = [...Map.groupBy(uses, ({ field }) => field.name)].slice(0, MOST_FIELDS)
  const described = fields.map(([name, used]) => [name, propertyOf(used)] as const)
  const added = Object.fromEntries(described.filter(([name]) => PLAIN_KEY.test(name)))
  const inWords = described.flatMap(([name, { description = '' }]) =>
    PLAIN_KEY.test(name) ? [] : `Field "${name}": ${description}`,
  )
  const description = [notes.description, ...inWords].filter(Boolean).join(' ')
  const items = { ...notes.items, properties: { ...added, ...offered, type } }
  return { ...input, properties: { ...input.properties, incubatingNodes: { ...notes, description, items } } }
}

/** Two types may have a field of one name, so only what holds for both is a constraint. */
function propertyOf(uses: { on: string; field: TypeField }[]): JsonSchema {
  const description = uses.map(({ on, field }) => `${field.required ? 'Required for' : 'For'} ${on}${hintOf(field)}`)
  const shapes = new Set(uses.map(({ field }) => JSON.stringify(shapeOf(field))))
  const [first] = uses
  return {
    ...(first && shapes.size === 1 ? shapeOf(first.field) : { type: 'string' }),
    description: description.join(' '),
  }
}

function shapeOf({ kind, scalar = 'string' }: TypeField): JsonSchema {
  if (['ids', 'words', 'literals', 'paths', 'evidence'].includes(kind))
    return { type: 'array', items: { type: scalar } }
  if (kind === 'number' || kind === 'boolean') return { type: kind }
  return { type: ['data', 'applicability', 'scores'].includes(kind) ? 'object' : scalar }
}

function hintOf({ kind, values, targets, description }: TypeField): string {
  const form = targets
    ? `id of a ${targets.join(' or ') || 'note'}`
    : (values?.slice(0, MOST_VALUES).join('|') ?? (kind === 'date' && 'YYYY-MM-DD'))
  return `${form ? `: ${form}` : ''}.${description ? ` ${shortened(description)}` : ''}`
}

function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text
}
