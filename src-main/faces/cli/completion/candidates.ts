import { DRY_RUN_FLAG, GLOBAL_FLAGS, type Command, type Flag } from '../command'

export interface Candidate {
  word: string
  help: string
}

/** `ids` asks the caller for the project's note ids. An empty list leaves the shell to offer files. */
export function candidatesAfter(typed: string[], current: string, commands: Command[]): Candidate[] | 'ids' {
  const plain = typed.filter((word, n) => !word.startsWith('-') && !takesValue(typed[n - 1], commands))
  const command = commands.find(({ name }) => name.split(' ').every((word, n) => word === plain[n]))
  const flags = [...(command?.flags ?? []), ...(command?.writes ? [DRY_RUN_FLAG] : []), ...GLOBAL_FLAGS]
  if (current.startsWith('-')) return flags.map((flag) => ({ word: namesOf(flag).at(-1) ?? '', help: flag.help }))

  const awaiting = flags.find((flag) => namesOf(flag).includes(typed.at(-1) ?? '') && flag.syntax.includes('<'))
  if (awaiting) return awaiting.syntax.endsWith('<id>') && awaiting.repeatable ? 'ids' : []
  if (!command) return commandWords(plain, commands)

  const expected = [...(command.required ?? []), command.optional?.name]
  const argument = expected[plain.length - command.name.split(' ').length] ?? ''
  if (argument.includes('|')) return argument.split('|').map((word) => ({ word, help: '' }))
  return argument !== 'new-id' && /(?:^|-)id$/.test(argument) ? 'ids' : []
}

function namesOf({ syntax }: Flag): string[] {
  return syntax.split(/[, ]+/).filter((word) => word.startsWith('-'))
}

function takesValue(word: string | undefined, commands: Command[]): boolean {
  return [...GLOBAL_FLAGS, ...commands.flatMap(({ flags }) => flags ?? [])].some(
    (flag) => flag.syntax.includes('<') && namesOf(flag).includes(word ?? ''),
  )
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
