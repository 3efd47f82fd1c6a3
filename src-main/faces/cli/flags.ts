import { Option } from 'commander'
import type { z } from 'zod'
import { PkError } from '../../base/errors'
import type { Command, Flag, InputFlag, Invocation } from './command'

/** A command's flags in full. Builds its operation's schema, so ask only for the command in hand. */
export async function flagsOf({ operation, flags = [] }: Command): Promise<Flag[]> {
  if (!operation || flags.every((flag) => 'syntax' in flag)) return flags.filter((flag) => 'syntax' in flag)
  const { operations } = await import('../../operations/table')
  const { shape } = operations[operation].input() as z.ZodObject<Record<string, z.ZodType>>
  return flags.map((flag) => {
    if ('syntax' in flag) return flag
    const schema = shape[flag.input]
    if (!schema) throw new Error(`The operation ${operation} has no input "${flag.input}".`)
    return fromSchema(flag, schema)
  })
}

function fromSchema({ input, name, value, checkedByDispatch, ...said }: InputFlag, schema: z.ZodType): Flag {
  const inner = unwrapped(schema)
  const { type } = inner.def
  const spelling = name ?? `--${input.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
  const choices = type === 'enum' ? (inner as z.ZodEnum).options.map(String) : undefined
  const description = schema.description?.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')
  const showsDefault = schema.def.type === 'default' && (type === 'number' || type === 'enum')
  const fallback = showsDefault ? ` (default ${String(schema.parse(undefined))})` : ''
  return {
    input,
    syntax: type === 'boolean' ? spelling : `${spelling} <${value ?? (type === 'number' ? 'count' : 'text')}>`,
    help: (description ?? choices?.join(', ').replace(/, (?=[^,]*$)/, ' or ') ?? '') + fallback,
    repeatable: type === 'array',
    choices: checkedByDispatch ? undefined : choices,
    parseAs: type === 'number' ? 'number' : type === 'union' ? 'text-or-list' : undefined,
    ...said,
  }
}

/** Without `optional`, `nullable` and `default`. */
function unwrapped(schema: z.ZodType): z.ZodType {
  return 'innerType' in schema.def ? unwrapped(schema.def.innerType as z.ZodType) : schema
}

/** Checks the value of each flag that was given, and collects those that fill an input. */
export function readFlags(flags: Flag[], given: Invocation['flags']): Invocation['input'] {
  const input: Invocation['input'] = {}
  for (const flag of flags) {
    const option = new Option(flag.syntax)
    const value = given[option.attributeName()]
    if (value === undefined) continue
    const parsed = parsedValue(flag, option.name(), value)
    if (flag.input) input[flag.input] = parsed
  }
  return input
}

function parsedValue({ choices, parseAs }: Flag, name: string, value: string | string[] | boolean): unknown {
  const text = String(value)
  const refusal = (wanted: string): PkError => new PkError('usage', `--${name} takes ${wanted}, not "${text}".`)
  if (choices && !choices.includes(text)) throw refusal(choices.join(choices.length === 2 ? ' or ' : ', '))
  if (parseAs === 'text-or-list' && Array.isArray(value) && value.length === 1) return text
  if (parseAs !== 'number') return value
  if (!/^\d+$/.test(text)) throw refusal('a whole number')
  return Number(text)
}
