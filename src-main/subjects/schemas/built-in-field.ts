import { NOTE_FIELDS, type FieldName } from '../../notes/schema'
import type { TypeField } from './note-types'

/** One of pk's own fields, before any schema has narrowed it. */
export function builtInField(name: FieldName): TypeField {
  const { kind, values, targets, managed } = NOTE_FIELDS[name]
  return {
    name,
    kind,
    origin: 'built-in',
    required: name === 'id' || name === 'type',
    values: values && [...values],
    targets: targets && [...targets],
    managed,
  }
}
