import { existsSync, statSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { PkError } from '../../base/errors'
import { GLOBAL_FLAGS, type Command, type Flag, type Invocation } from './command'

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

/** The words that are neither flags nor the values of `flags`. */
export function plainWords(typed: string[], flags: Flag[]): string[] {
  const takesValue = (word = ''): boolean =>
    flags.some((flag) => flag.syntax.includes('<') && namesOf(flag).includes(word))
  return typed.filter((word, n) => !word.startsWith('-') && !takesValue(typed[n - 1]))
}

export function namesOf({ syntax }: Flag): string[] {
  return syntax.split(/[, ]+/).filter((word) => word.startsWith('-'))
}

/** The command that these arguments name. Only global flags may stand before its name. */
export function commandNamedBy(typed: string[], commands: Command[]): Command | undefined {
  const words = plainWords(typed, GLOBAL_FLAGS).filter((word) => word !== 'help')
  return commands.find(({ name }) => name.split(' ').every((word, n) => word === words[n]))
}
