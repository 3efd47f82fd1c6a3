import { statSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { unlessUnreadable } from '../../base/files/unreadable'
import { programName, readShellLine, type SimpleCommand } from '../../base/shell/simple-commands'

/** What the words of a line of shell tell about its effect on files. */
export interface ShellEffects {
  /** The files that it prints, absolute. */
  reads: string[]
  /** False only where it is sure to change no file, which spares asking git. */
  mayWrite: boolean
  /** It has git rewrite files, so a changed file is not the agent's writing. */
  movesWorkTree: boolean
  /** Whether it names this file, other than to git. */
  names: (path: string) => boolean
}

const words = (text: string): Set<string> => new Set(text.split(' '))

const READERS = words('cat head tail nl sed less more bat Get-Content')
const HARMLESS = words(
  'cd pushd popd pwd ls tree echo printf grep egrep rg wc cut tr diff stat file du which test [ true false sleep date jq',
)
const HARMLESS_GIT = words('status diff log show blame grep branch rev-parse ls-files add fetch push remote tag')
const MOVING_GIT = words('checkout switch stash pull merge rebase reset restore cherry-pick revert am bisect')
/** Any `>` but those to another stream or to nowhere. One inside quotes only costs a needless look. */
const REDIRECTS = />(?!&[\d-]|\s*\/dev\/null)/

export function effectsOf(line: string, cwd: string): ShellEffects {
  const { commands, error } = readShellLine(line)
  const reads: string[] = []
  let folder = cwd
  for (const command of commands) {
    const [program = '', ...args] = command
    const operands = args.filter((word) => !word.startsWith('-'))
    if (program === 'cd' || program === 'pushd') folder = resolve(folder, operands[0] ?? '')
    // A script or a count among the operands names no file.
    if (isReader(command)) reads.push(...operands.map((word) => resolve(folder, word)).filter(isFile))
  }
  const toGit = commands.filter((command) => gitVerb(command)).flat()
  return {
    reads,
    mayWrite: !!error || REDIRECTS.test(line) || !commands.every(isHarmless),
    movesWorkTree: commands.some(movesWorkTree),
    names(path) {
      const name = posix.basename(path)
      return line.includes(name) && !toGit.some((word) => word.includes(name))
    },
  }
}

function isFile(path: string): boolean {
  return !path.includes('\0') && !!unlessUnreadable(() => statSync(path).isFile())
}

function isReader([program = '', ...args]: SimpleCommand): boolean {
  const name = programName(program)
  return READERS.has(name) && !(name === 'sed' && args.some((word) => /^(?:-[a-zA-Z]*i|--in-place)/.test(word)))
}

function isHarmless(command: SimpleCommand): boolean {
  const name = programName(command[0] ?? '')
  // The script of `bash -c` is among the commands too.
  const isShell = /^(?:ba|z)?sh$/.test(name) && /^-[a-z]*c$/.test(command[1] ?? '')
  return isShell || isReader(command) || HARMLESS.has(name) || HARMLESS_GIT.has(gitVerb(command))
}

function gitVerb([program = '', ...args]: SimpleCommand): string {
  if (programName(program) !== 'git') return ''
  return args.find((word, n) => !word.startsWith('-') && !/^-[cC]$/.test(args[n - 1] ?? '')) ?? ''
}

function movesWorkTree(command: SimpleCommand): boolean {
  const verb = gitVerb(command)
  const onlyBranches = ['checkout', 'switch'].includes(verb) && /^-[bc]$/.test(command.at(-2) ?? '')
  return MOVING_GIT.has(verb) && !onlyBranches
}
