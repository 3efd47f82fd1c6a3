import { printParseErrorCode, visit } from 'jsonc-parser'
import type { z } from 'zod'
import { PkError } from '../errors'
import { MAX_JSON_DEPTH } from '../limits'
import type { Problem } from '../problem'
import { positionsIn } from './positions'

/** By what stands at the fault. None quotes the text, which could be a secret. */
const COMMON_FAULTS: [RegExp, string][] = [
  [/^```/, 'take away the Markdown code fence around it'],
  [/^\/[/*]|^#/, 'JSON has no comments'],
  [/^['‘’“”«»]/, 'text goes in straight double quotes'],
  [/^[，：]/, 'a comma or colon is full-width'],
  [/^[\u00a0\u200b\u3000]/, 'there is a no-break or other special space'],
  [/^$/, 'it ends too early'],
]

export function parseJson(source: string, file: string): unknown {
  if (isNestedTooDeeply(source)) throw nestedTooDeeply(file)
  try {
    return JSON.parse(source)
  } catch {
    const { reason, line } = source.trim() ? firstFault(source) : { reason: 'it is empty', line: 1 }
    throw new PkError('invalid-input', `${file} is not valid JSON: ${reason}.`, { file, line })
  }
}

/** For a file that people write and merge. Of two equal keys `JSON.parse` drops the first without a word. */
export function parseJsonWithUniqueKeys(source: string, file: string): unknown {
  const value = parseJson(source, file)
  const open: Set<string>[] = []
  visit(source, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new PkError('invalid-input', `${file} has the key "${key}" twice. Join them.`, { file, line: line + 1 })
      open.at(-1)?.add(key)
    },
  })
  return value
}

export function nestedTooDeeply(file: string): PkError {
  return new PkError('limit', `${file} is nested deeper than the limit of ${MAX_JSON_DEPTH} levels.`, { file })
}

/** Asked before parsing, which would spend half a gigabyte on a file of brackets. */
export function isNestedTooDeeply(source: string): boolean {
  let [depth, inText] = [0, false]
  for (let at = 0; at < source.length && depth <= MAX_JSON_DEPTH; at++) {
    const sign = source[at]
    if (sign === '"') inText = !inText
    else if (inText) at += sign === '\\' ? 1 : 0
    else if (sign === '[' || sign === '{') depth++
    else if (sign === ']' || sign === '}') depth--
  }
  return depth > MAX_JSON_DEPTH
}

/** V8 gives no position for many faults. */
function firstFault(source: string): { reason: string; line: number } {
  let fault: { reason: string; line: number } | undefined
  const onError = (code: number, offset: number, _length: number, line: number): void => {
    fault ??= { reason: reasonOf(printParseErrorCode(code), source, offset), line: line + 1 }
  }
  visit(source, { onError }, { disallowComments: true })
  return fault ?? { reason: 'it holds a character that JSON does not allow', line: 1 }
}

function reasonOf(code: string, source: string, offset: number): string {
  const rest = source.slice(offset)
  if (/^[\]}]/.test(rest) && source.slice(0, offset).trimEnd().endsWith(','))
    return 'the last item has a comma after it'
  if (/Escape|Unicode/.test(code)) return 'a backslash in text must be doubled'
  const [, common] = COMMON_FAULTS.find(([start]) => start.test(rest)) ?? []
  return common ?? code.replace(/\B[A-Z]/g, ' $&').toLowerCase()
}

/** Gives keys such as `IgnoredPrefixes` or `ignored_prefixes` the spelling in `shape`, so that no value is lost. */
export function respellKeys(shape: object): (value: unknown) => unknown {
  const bare = (key: string): string => key.replace(/[\s_-]/g, '').toLowerCase()
  const spellings = new Map(Object.keys(shape).map((key) => [bare(key), key]))
  return (value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
    const respell = (key: string): string => {
      const meant = spellings.get(bare(key)) ?? key
      return Object.hasOwn(value, meant) ? key : meant
    }
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [respell(key), item]))
  }
}

/** A warning that points at the key with this path, or at the start of the file if there is none. */
export function warningAtKey(source: string, path: string[], code: string, message: string): Problem {
  let range = { start: 0, end: 0 }
  visit(source, {
    onObjectProperty: (key, start, length, _line, _column, parents) => {
      if (key === path.at(-1) && [...parents(), key].join('\0') === path.join('\0'))
        range = { start, end: start + length }
    },
  })
  return { code, severity: 'warning', message, ...positionsIn(source)(range) }
}

export function writeJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

/** Validates the whole of an input, and names each field that is wrong. */
export function checkInput<Schema extends z.ZodType>(schema: Schema, input: unknown, file?: string): z.output<Schema> {
  // Most schemas are used once, and compiling one takes longer than checking with it.
  const checked = schema.safeParse(input, { jitless: true })
  if (checked.success) return checked.data
  const faults = checked.error.issues.slice(0, 5).map(({ path, message }) => {
    const field = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`)).join('')
    return field ? `${field.replace(/^\./, '')}: ${message}` : message
  })
  throw new PkError('invalid-input', `${file ? `${file}: ` : ''}${faults.join('; ')}`, { file })
}
