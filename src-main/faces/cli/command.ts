import type { CallOptions } from '../../operations/dispatch'
import type { Input, OperationName, Output } from '../../operations/table'
import type { OpenOptions, Project } from '../../project/project'

/** What the launcher lends the CLI. */
export interface Host {
  launchStudio?(roots: string[]): Promise<void>
}

/** One run of a command, with its root already taken out of the arguments. */
export interface Invocation {
  /** The root as given, or the working directory. */
  root: string
  rootGiven: boolean
  /** The required arguments, then the optional ones or the words of the free text. */
  args: string[]
  flags: Record<string, string | string[] | boolean | undefined>
  /** What the flags give to the command's operation, by the input's names. */
  input: Record<string, unknown>
  host: Host
  options: CallOptions
  /** Opened on first use, and closed when the command ends. */
  project(options?: OpenOptions): Promise<Project>
  call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name>>
  /** False for an agent, if the operation is for people only. */
  mayCall(name: OperationName): Promise<boolean>
}

export interface Outcome {
  json: object
  /** Only called without `--json`. */
  text(): string | Promise<string>
  /** The check found errors: exit 1. */
  failed?: boolean
  /** In place of 1, for git's scripts, which must tell a finding from a `pk` that could not run. */
  failureCode?: number
}

export interface Flag {
  /** As commander takes it: `--budget <tokens>`. */
  syntax: string
  help: string
  repeatable?: boolean
  /** Any other value is bad usage. */
  choices?: readonly string[]
  /** The input of the command's operation that it fills. */
  input?: string
  /** `text-or-list` gives a list only when the flag is repeated. */
  parseAs?: 'number' | 'text-or-list'
}

/** A flag that fills an input of the command's operation. What is not said here comes from the input's schema. */
export interface InputFlag<Key extends string = string> extends Partial<Pick<Flag, 'help' | 'repeatable'>> {
  input: Key
  /** By default the input's name: `withCode` gives `--with-code`. */
  name?: string
  /** The word for its value in the help. By default `text`, or `count` for a number. */
  value?: string
  /** A wrong choice is reported by dispatch, as invalid input. */
  checkedByDispatch?: boolean
}

export const GLOBAL_FLAGS: Flag[] = [
  { syntax: '-C <dir>', help: 'the project, instead of looking upward from here' },
  { syntax: '--json', help: 'print one JSON object' },
  { syntax: '--agent', help: 'act as an agent: propose, and never promote' },
  { syntax: '--as-person', help: 'for an agent: do what a person has told you to do in their name' },
]

export const DRY_RUN_FLAG: Flag = { syntax: '--dry-run', help: 'show the diff, and write nothing' }

export interface Command {
  /** Two words for a subcommand: `session start`. */
  name: string
  summary: string
  example: string
  /** Filled before the root is. */
  required?: string[]
  /** One more argument, or any number of words, after the root. */
  optional?: { name: string; words?: boolean; needed?: boolean }
  /** The command has no root, and gets every argument. */
  rootless?: boolean
  /** Adds `--dry-run`, and prints the diff or how to undo. */
  writes?: boolean
  /** The operation whose schema describes the input flags. */
  operation?: OperationName
  flags?: (Flag | InputFlag)[]
  /** Nothing is printed for `undefined`, which suits servers that own stdout. */
  run(invocation: Invocation): Promise<Outcome | undefined>
}
