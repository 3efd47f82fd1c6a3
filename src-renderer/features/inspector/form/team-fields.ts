import type { TypeField } from '../../../../src-main/subjects/schemas/note-types'
import { useOutlineStore } from '../../../app/outline'

/** The types that a relation may name. A team's relation that lists none takes any. */
export function targetTypes(targets: readonly string[]): readonly string[] {
  return targets.length > 0 ? targets : useOutlineStore().types.map(({ type }) => type)
}

/** A control gives text, which would be written in quotes where the schema wants a number or a boolean. */
export function typedValue({ scalar }: Pick<TypeField, 'scalar'>, text: string): string | number | boolean {
  if (scalar === 'boolean') return text === 'true'
  return scalar === 'number' && text.trim() && Number.isFinite(Number(text)) ? Number(text) : text
}

/** Whether a control can show the value. Any other shape is edited in the text. */
export function fitsControl({ kind }: TypeField, value: unknown): boolean {
  const isOne = (one: unknown): boolean => typeof one !== 'object'
  if (kind === 'ids' || kind === 'words') return value === undefined || (Array.isArray(value) && value.every(isOne))
  return kind !== 'data' && isOne(value)
}
