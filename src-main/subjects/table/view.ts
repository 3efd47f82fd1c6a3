import { z } from 'zod'
import { unique } from '../../base/text/order'

export const VIEWS_FOLDER = 'views'

export const OPERATORS = ['is', 'is-not', 'contains', 'lacks', 'above', 'below', 'empty', 'not-empty'] as const
export type Operator = (typeof OPERATORS)[number]

export function takesValue(operator: Operator): boolean {
  return operator !== 'empty' && operator !== 'not-empty'
}

export const COLUMN_WIDTH = { least: 60, most: 900 }
const MAX_COLUMNS = 200
const DEFAULT_COLUMNS = ['title', 'type', 'status', 'maturity', 'owner', 'last_verified_at']

export interface Filter {
  field: string
  op: Operator
  value?: string | number | boolean
  [unknown: string]: unknown
}

export interface SortKey {
  field: string
  descending?: boolean
  [unknown: string]: unknown
}

/** Which notes, in what order. */
export interface Query {
  columns: string[]
  search: string
  filters: Filter[]
  sort: SortKey[]
  group: string | null
}

/** What a file in `views/` holds, beside its title. */
export interface View extends Query {
  widths: Record<string, number>
}

type Defaulted<T> = z.ZodObject<{ [Key in keyof T]: z.ZodType<T[Key], T[Key] | undefined> }>

export const DEFAULT_VIEW: View = {
  columns: DEFAULT_COLUMNS,
  search: '',
  filters: [],
  sort: [],
  group: null,
  widths: {},
}

/** Filters and sort keys are loose, so that a key which we do not know is still in them after a save. */
export function querySchema(): Defaulted<Query> {
  const field = z.string().min(1)
  const value = z.union([z.string(), z.number(), z.boolean()]).optional()
  return z.object({
    columns: z.array(field).min(1).max(MAX_COLUMNS).transform(unique).default(DEFAULT_COLUMNS),
    search: z.string().default(''),
    filters: z.array(z.looseObject({ field, op: z.enum(OPERATORS), value })).default([]),
    sort: z.array(z.looseObject({ field, descending: z.boolean().optional() })).default([]),
    group: field.nullable().default(null),
  })
}

export function viewSchema(): Defaulted<View> {
  const width = z.number().min(COLUMN_WIDTH.least).max(COLUMN_WIDTH.most)
  return querySchema().extend({ widths: z.record(z.string(), width).default({}) })
}
