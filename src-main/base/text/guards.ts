// For the few shapes of JSON that every hook reads. Loading zod would take longer than all else that most hooks do.

export type Guard<T> = (value: unknown) => value is T
export type Guards<T> = { [Key in keyof T]-?: Guard<T[Key]> }

export const isText = (value: unknown): value is string => typeof value === 'string'
export const isNumber = (value: unknown): value is number => typeof value === 'number'
export const isFlag = (value: unknown): value is boolean => typeof value === 'boolean'

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function orNull<T>(guard: Guard<T>): Guard<T | null> {
  return (value) => value === null || guard(value)
}

export function optional<T>(guard: Guard<T>): Guard<T | undefined> {
  return (value) => value === undefined || guard(value)
}

export function listOf<T>(guard: Guard<T>): Guard<T[]> {
  return (value) => Array.isArray(value) && value.every(guard)
}

export function shaped<T>(guards: Guards<T>): Guard<T> {
  return (value): value is T => isRecord(value) && misfits(guards, value).length === 0
}

/** The keys whose values do not pass. */
export function misfits<T>(guards: Guards<T>, record: Record<string, unknown>): string[] {
  return Object.keys(guards).filter((key) => !guards[key as keyof T](record[key]))
}

/** The fields of `value` that pass, and for the others their defaults. */
export function fieldsOr<T extends object>(defaults: T, guards: Guards<T>, value: unknown): T {
  const fields = { ...defaults }
  for (const key in guards) {
    const field = isRecord(value) ? value[key] : undefined
    if (guards[key](field)) fields[key] = field
  }
  return fields
}
