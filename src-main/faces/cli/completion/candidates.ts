import { commandNamedBy, namesOf, plainWords } from '../arguments'
import { DRY_RUN_FLAG, GLOBAL_FLAGS, type Command } from '../command'
import { flagsOf } from '../flags'

export interface Candidate {
  word: string
  help: string
}

/** `ids` asks the caller for the project's note ids. An empty list leaves the shell to offer files. */
export async function candidatesAfter(
  typed: string[],
  current: string,
  commands: Command[],
): Promise<Candidate[] | 'ids'> {
  const command = commandNamedBy(typed, commands)
  const flags = [
    ...(command ? await flagsOf(command) : []),
    ...(command?.writes ? [DRY_RUN_FLAG] : []),
    ...GLOBAL_FLAGS,
  ]
  if (current.startsWith('-')) return flags.map((flag) => ({ word: namesOf(flag).at(-1) ?? '', help: flag.help }))

  const awaiting = flags.find((flag) => namesOf(flag).includes(typed.at(-1) ?? '') && flag.syntax.includes('<'))
  if (awaiting) return awaiting.syntax.endsWith('<id>') && awaiting.repeatable ? 'ids' : []
  const plain = plainWords(typed, flags)
  if (!command) return commandWords(plain, commands)

  const expected = [...(command.required ?? []), command.optional?.name]
  const argument = expected[plain.length - command.name.split(' ').length] ?? ''
  if (argument.includes('|')) return argument.split('|').map((word) => ({ word, help: '' }))
  return argument !== 'new-id' && /(?:^|-)id$/.test(argument) ? 'ids' : []
}

function commandWords(typed: string[], commands: Command[]): Candidate[] {
  const found = new Map<string, string>()
  for (const { name, summary } of commands) {
    const words = name.split(' ')
    const next = words[typed.length]
    if (!next || !typed.every((word, n) => word === words[n])) continue
    found.set(next, words.length === typed.length + 1 ? summary : '')
  }
  return [...found].map(([word, help]) => ({ word, help }))
}
