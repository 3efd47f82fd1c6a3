import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash'

/** A program and its arguments, unquoted. An expansion such as `$HOME` stays as it is written. */
export type SimpleCommand = string[]

export interface ShellLine {
  /** In the order of the text. A wrapper such as `sudo` gives itself, and then the command that it runs. */
  commands: SimpleCommand[]
  /** Why the text is no valid shell. The commands are then those that could still be made out. */
  error?: string
}

/**
 * Programs that only run the rest of their arguments, each with its flags that take a value. Runners such as `npx`
 * and `uv run` are not among them: a rule may well forbid `pytest` because it wants `uv run pytest`.
 */
const WRAPPERS = new Map(
  Object.entries({
    builtin: '',
    command: '',
    doas: '-u -C',
    env: '-u -C --unset --chdir',
    exec: '-a',
    nice: '-n --adjustment',
    nohup: '',
    setsid: '',
    stdbuf: '-i -o -e',
    sudo: '-u -g -h -p -C -D -R -T -U --user --group --host --prompt --chdir',
    time: '-f -o --format --output',
    timeout: '-k -s --kill-after --signal',
    xargs: '-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs',
  }).map(([name, flags]) => [name, flags.split(' ')]),
)
const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh']
/** How many wrappers and inner shells are looked through. */
const MAX_DEPTH = 16

/** `git` for `/usr/bin/git` and for `git.exe`. */
export function programName(word: string): string {
  return word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(?:exe|cmd)$/i, '')
}

/** Every command that a line of shell would run: in lists, pipes, substitutions, wrappers and `bash -c`. */
export function readShellLine(text: string): ShellLine {
  const line: ShellLine = { commands: [] }
  addScript(line, text.replaceAll('\r\n', '\n'), 0)
  return line
}

function addScript(line: ShellLine, text: string, depth: number): void {
  const waiting: SyntaxNode[] = [parse(text)]
  for (let node; (node = waiting.pop());) {
    const [error] = node.type === 'Script' && 'errors' in node ? (node.errors ?? []) : []
    if (error) line.error ??= error.message
    if (node.type === 'Command' && node.name) {
      const args = node.args.map((word) => (word.type === 'Word' ? word.value : word.text))
      addCommand(line, [node.name.value, ...args], standardInput(node), depth)
    }
    const children: SyntaxNode[] = []
    forEachChild(node, (child) => void children.push(child))
    for (const child of children.reverse()) waiting.push(child)
  }
}

function addCommand(line: ShellLine, words: SimpleCommand, input: string | undefined, depth: number): void {
  if (words.length === 0) return
  line.commands.push(words)
  if (depth === MAX_DEPTH) return
  const script = innerScript(words, input)
  if (script !== undefined) addScript(line, script, depth + 1)
  else addCommand(line, innerCommand(words), input, depth + 1)
}

function standardInput({ redirects }: Command): string | undefined {
  const given = redirects.findLast(({ type }) => type !== 'Redirect')
  return given?.type === 'HereDoc' ? given.body.text : given?.target?.value
}

function innerScript([program = '', ...args]: SimpleCommand, input: string | undefined): string | undefined {
  if (program === 'eval') return args.join(' ')
  if (!SHELLS.includes(programName(program))) return undefined
  const flag = args.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word))
  if (flag >= 0) return args.slice(flag + 1).find((word) => !word.startsWith('-'))
  // With a script's name, standard input is that script's data.
  return args.every((word) => word.startsWith('-')) ? input : undefined
}

function innerCommand([program = '', ...args]: SimpleCommand): SimpleCommand {
  const name = programName(program)
  const action = name === 'find' ? args.findIndex((word) => /^-exec(?:dir)?$/.test(word)) : -1
  if (action >= 0) return args.slice(action + 1)
  const takingValues = WRAPPERS.get(name)
  // `command -v git` only looks the program up.
  if (!takingValues || (name === 'command' && /^-[vV]$/.test(args[0] ?? ''))) return []
  let at = 0
  while (/^(?:-|\w+=)/.test(args[at] ?? '')) at += takingValues.includes(args[at] ?? '') ? 2 : 1
  return args.slice(name === 'timeout' ? at + 1 : at)
}
