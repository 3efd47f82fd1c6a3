import { PkError } from '../../base/errors'
import { MAX_FRONT_MATTER_DEPTH } from '../../base/limits'
import type { Data, Scalar } from './tree'

export type Fields = Record<string, Data | undefined>

/** Characters that YAML allows only as escapes, or that some parsers take for line breaks. */
const NEEDS_ESCAPE = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/u
const STARTS_WITH_SIGN = /^[\s\-?:,[\]{}#&*!|>'"%@`]/
/** Words and numbers that YAML 1.1 or 1.2 would give another type. Dates stay bare, as people write them. */
const OTHER_TYPE =
  /^(?:~|=|<<|null|true|false|yes|no|on|off|y|n|[+.]*(?:inf|nan)|0[xob][\da-f_]+|[+.]*\d[\d_.:]*(?:e[+-]?\d+)?|\.|e[+-]?\d+)$/i

function canBePlain(text: string, inFlow: boolean): boolean {
  if (text === '' || STARTS_WITH_SIGN.test(text) || OTHER_TYPE.test(text)) return false
  return !/:\s|\s#|[\s:]$/.test(text) && !(inFlow && /[,[\]{}:]/.test(text))
}

/** Prefers forms without escapes, which line-based readers do not undo. */
export function writeScalar(
  value: string | number | boolean | null,
  like?: Scalar['style'],
  inFlow = false,
  needsQuotes = false,
): string {
  if (typeof value !== 'string') return String(value)
  if (!NEEDS_ESCAPE.test(value)) {
    const fitsSingle = !value.includes("'")
    const fitsDouble = !/["\\]/.test(value)
    if (like === 'single' && fitsSingle) return `'${value}'`
    if (like === 'double' && fitsDouble) return `"${value}"`
    if (!needsQuotes && canBePlain(value, inFlow)) return value
    if (fitsDouble) return `"${value}"`
    if (fitsSingle) return `'${value}'`
  }
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(new RegExp(NEEDS_ESCAPE, 'gu'), escape)
}

export function isScalar(value: Data): value is string | number | boolean | null {
  return typeof value !== 'object' || value === null
}

export function definedEntries(fields: Fields): [string, Data][] {
  return Object.entries(fields).filter((entry): entry is [string, Data] => entry[1] !== undefined)
}

export function writeFlow(value: Data): string {
  if (isScalar(value)) return writeScalar(value, undefined, true)
  if (Array.isArray(value)) return `[${value.map(writeFlow).join(', ')}]`
  return `{${definedEntries(value)
    .map(([key, item]) => `${writeFlow(key)}: ${writeFlow(item)}`)
    .join(', ')}}`
}

/** The value on one line, or undefined when it takes a block. */
export function writeInline(value: Data): string | undefined {
  if (isScalar(value)) return writeScalar(value)
  if (!Array.isArray(value)) return definedEntries(value).length ? undefined : '{}'
  // llm-wiki-for-code takes a block item with a colon for a mapping, but reads it between brackets.
  const needsBrackets = value.every(isScalar) && value.some((item) => String(item).includes(':'))
  return value.length === 0 || needsBrackets ? writeFlow(value) : undefined
}

/** The lines of a list or mapping, without indentation. */
export function writeBlock(value: Data[] | Fields): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const inline = writeInline(item)
      const lines = inline !== undefined || isScalar(item) ? [inline ?? ''] : writeBlock(item)
      return lines.map((line, n) => (n === 0 ? `- ${line}` : `  ${line}`))
    })
  }
  return definedEntries(value).flatMap(([key, item]) => {
    const inline = writeInline(item)
    if (inline !== undefined || isScalar(item)) return [`${writeScalar(key)}: ${inline ?? ''}`]
    return [`${writeScalar(key)}:`, ...writeBlock(item).map((line) => `  ${line}`)]
  })
}

function isDeeperThan(levels: number, value: Data | Fields | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item))
}

/** The text of a new note. Existing notes are changed with `setFields`. */
export function writeNote(fields: Fields, body: string): string {
  if (isDeeperThan(MAX_FRONT_MATTER_DEPTH, fields)) {
    throw new PkError(
      'limit',
      `A new note's fields are nested deeper than the limit of ${MAX_FRONT_MATTER_DEPTH} levels.`,
    )
  }
  return ['---', ...writeBlock(fields), '---', '', body.trim(), ''].join('\n')
}
