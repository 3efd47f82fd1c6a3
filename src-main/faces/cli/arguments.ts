import { existsSync, statSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { PkError } from '../../base/errors'
import { CLIENT_IDS, type ClientId } from '../../clients/clients'
import type { Command, Invocation } from './command'

export function usageOf({ name, required = [], optional, rootless }: Command): string {
  const last = optional && `${optional.name}${optional.words ? '...' : ''}`
  const parts = [
    name,
    !rootless && '[root]',
    ...required.map((word) => `<${word}>`),
    last && (optional.needed ? `<${last}>` : `[${last}]`),
  ]
  return parts.filter(Boolean).join(' ')
}

/** Takes the root out of a command's arguments. Required arguments fill first, and an extra leading one is the root. */
export function splitRoot(
  command: Command,
  words: string[],
  directory: string | undefined,
): { root?: string; args: string[] } {
  const { required = [], optional, rootless } = command
  const least = required.length + Number(optional?.needed ?? false)
  const most = optional?.words ? Infinity : required.length + Number(optional !== undefined)
  const [first, ...rest] = words
  const mayBeRoot = directory === undefined && !rootless && first !== undefined && words.length > least
  const takesRoot = mayBeRoot && (words.length > most || looksLikeRoot(first, words.length))
  const args = takesRoot ? rest : words
  if (args.length < least || args.length > most) {
    const fault =
      args.length < least ? `Missing ${required[args.length] ?? optional?.name ?? ''}` : 'Too many arguments'
    throw new PkError('usage', `${fault}. Usage: pk ${usageOf(command)}`)
  }
  return { root: takesRoot ? first : directory, args }
}

function looksLikeRoot(word: string, count: number): boolean {
  if (existsSync(word)) return statSync(word).isDirectory()
  // A lone quoted sentence such as "/login returns 500" is text, however it starts.
  const isSentence = count === 1 && /\s/.test(word)
  return !isSentence && (word.startsWith('.') || isAbsolute(word))
}

export function textFlag({ flags }: Invocation, name: string): string | undefined {
  const value = flags[name]
  return typeof value === 'string' ? value : undefined
}

export function listFlag({ flags }: Invocation, name: string): string[] {
  const value = flags[name]
  return Array.isArray(value) ? value : []
}

export function clientFlag(invocation: Invocation): ClientId | undefined {
  const asked = textFlag(invocation, 'client')
  const client = CLIENT_IDS.find((known) => known === asked)
  if (asked !== undefined && !client)
    throw new PkError('usage', `--client takes ${CLIENT_IDS.join(', ')}, not "${asked}".`)
  return client
}

export function numberFlag(invocation: Invocation, name: string): number | undefined {
  const value = textFlag(invocation, name)
  if (value === undefined) return undefined
  if (!/^\d+$/.test(value)) throw new PkError('usage', `--${name} takes a whole number, not "${value}".`)
  return Number(value)
}
