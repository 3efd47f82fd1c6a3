import type { Column } from '../../../src-main/subjects/table/columns'
import { currentLanguage } from '../../ui/i18n'
import { typeLabel } from '../../ui/node-types'
import { labelOf } from '../inspector/labels'
import { t } from './messages'

export function columnLabel({ title, field, key, isBuiltIn }: Column): string {
  if (!isBuiltIn) return title ?? field
  return key ? `${labelOf(field)}: ${labelOf(key)}` : labelOf(field)
}

/** Only pk's own choices are translated. Anything else is the team's text. */
export function valueLabel({ name, kind, isBuiltIn }: Column, value: string): string {
  if (kind === 'boolean' && (value === 'true' || value === 'false')) return t(value)
  if (name === 'type' && value) return typeLabel(value)
  return kind === 'enum' && isBuiltIn ? labelOf(value) : value
}

export function choicesOf({ kind, values }: Column): readonly string[] | undefined {
  return kind === 'boolean' ? ['true', 'false'] : values
}

export function byLabel(columns: Column[]): Column[] {
  const { compare } = new Intl.Collator(currentLanguage())
  return columns
    .map((column) => ({ column, label: columnLabel(column) }))
    .sort((a, b) => compare(a.label, b.label))
    .map(({ column }) => column)
}
