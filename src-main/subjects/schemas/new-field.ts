export const NEW_FIELD_KINDS = ['text', 'choice', 'number', 'boolean', 'date', 'relation'] as const

/** What the studio's form can say of a field. The file can say all that JSON Schema can. */
export interface NewField {
  type: string
  name: string
  kind: (typeof NEW_FIELD_KINDS)[number]
  title?: string
  description?: string
  required: boolean
  /** A list of such values. */
  many: boolean
  /** Of a choice. */
  values: string[]
  /** The type that a relation names. Without it, any. */
  target?: string
}
