import type { z } from 'zod'
import { causeOf, PkError } from '../errors'
import { positionsIn } from './positions'

export function parseJson(source: string, file: string): unknown {
  try {
    return JSON.parse(source)
  } catch (error) {
    const cause = source.trim() ? causeOf(error) : 'it is empty'
    const start = Number(/position (\d+)/.exec(cause)?.[1] ?? 0)
    const { line } = positionsIn(source)({ start, end: start })
    // V8 quotes the text around the fault, which could be a secret.
    const reason = cause.replace(/(?: in JSON)? at position .*|, (?:\.\.\.)?".*/s, '')
    throw new PkError('invalid-input', `${file} is not valid JSON: ${reason}.`, { file, line })
  }
}

export function writeJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

/** Validates the whole of an input, and names each field that is wrong. */
export function checkInput<Schema extends z.ZodType>(schema: Schema, input: unknown, file?: string): z.output<Schema> {
  const checked = schema.safeParse(input)
  if (checked.success) return checked.data
  const faults = checked.error.issues.slice(0, 5).map(({ path, message }) => {
    const field = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`)).join('')
    return field ? `${field.replace(/^\./, '')}: ${message}` : message
  })
  throw new PkError('invalid-input', `${file ? `${file}: ` : ''}${faults.join('; ')}`, { file })
}
