import { excerpt, oneLine } from '../text/excerpt'
import { rulesMayMatch } from './filter'
import { findByPattern } from './patterns'
import { isHarmless } from './placeholders'
import { mergeSecrets, withoutSecrets, type Secret } from './secret'

/** The rules pass over a token that follows a letter, as it does in Chinese and after an escaped line break. */
const TOUCHES_TOKEN = /\\[nrt]|\P{ASCII}(?=\w)/gu

/** A cheap test, for callers with thousands of texts: when it is false, `findSecrets` finds nothing. */
function mayHoldSecret(text: string): boolean {
  return rulesMayMatch(text) || findByPattern(text).length > 0
}

/** In text order, without overlaps. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const byPattern = findByPattern(text)
  if (!rulesMayMatch(text)) return mergeSecrets(byPattern)
  const { findByRules } = await import('./rules')
  const spaced = text.replace(TOUCHES_TOKEN, (found) => ' '.repeat(found.length))
  const byRules = (await findByRules(spaced)).filter(
    ({ kind, start, end }) => kind === 'privatekey' || !isHarmless(text.slice(start, end)),
  )
  return mergeSecrets([...byRules, ...byPattern])
}

export async function maskSecrets(text: string): Promise<string> {
  return withoutSecrets(text, await findSecrets(text))
}

/** Far more than is kept, so that a secret which straddles the cut is still seen whole. */
const MASKED_LENGTH = 64_000

export async function maskedExcerpt(text: string, length: number): Promise<string> {
  return excerpt(oneLine(await maskSecrets(text.slice(0, MASKED_LENGTH))), length)
}

/** A copy of plain data with every string masked. */
export async function maskSecretsIn<T>(data: T): Promise<T> {
  const masked = new Map<string, string>()
  const suspects = new Set<string>()
  mapStrings(data, (text) => {
    if (mayHoldSecret(text)) suspects.add(text)
    return text
  })
  if (suspects.size === 0) return data
  for (const text of suspects) masked.set(text, await maskSecrets(text))
  return mapStrings(data, (text) => masked.get(text) ?? text) as T
}

function mapStrings(data: unknown, change: (text: string) => string): unknown {
  if (typeof data === 'string') return change(data)
  if (Array.isArray(data)) return data.map((item) => mapStrings(item, change))
  if (typeof data !== 'object' || data === null) return data
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => {
      if (typeof value !== 'string') return [key, mapStrings(value, change)]
      // A field such as `password` is what shows its value to be a secret.
      const name = `${key}: `
      const named = change(name + value)
      return [key, named.startsWith(name) ? named.slice(name.length) : named]
    }),
  )
}
