import { Command as Parser, CommanderError, Help, InvalidArgumentError } from 'commander'
import { version } from '../../../package.json'
import { PkError } from '../../base/errors'
import { commandNamedBy, usageOf } from './arguments'
import { DRY_RUN_FLAG, GLOBAL_FLAGS, type Command, type Flag, type Host, type Invocation } from './command'
import { commands } from './commands'
import { flagsOf } from './flags'
import { helpGroupOf } from './help-groups'
import { invoke } from './invoke'
import { send } from './print'

export async function runProgram(argv: string[], host: Host): Promise<number> {
  let exitCode = 0
  const program = new Parser('pk')
    .description("Keeps a project's practices, rules, decisions and journal, and hands agents what a task needs.")
    .usage('<command> [root] [arguments]')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (parser) => parser.name(), formatHelp: commandsFirst })
    .configureOutput({ outputError: () => undefined, writeOut: (help) => void send(process.stdout, help) })

  for (const { syntax, help } of GLOBAL_FLAGS) program.option(syntax, help)
  const named = commandNamedBy(argv, commands)
  const namedFlags = named ? await flagsOf(named) : []
  for (const command of commands) {
    const flags = command === named ? namedFlags : []
    const parser = declare(program, command, flags)
    parser.action(async (words: string[]) => {
      exitCode = await invoke(command, flags, words, parser.optsWithGlobals<Invocation['flags']>(), host)
    })
  }

  program.commandsGroup('Help:').helpCommand('help [command]', 'Explain a command and its flags, with an example')

  try {
    await program.parseAsync(argv.length ? argv : ['--help'], { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) return 0
    const fault = error.code === 'commander.help' ? 'a command is missing' : error.message.replace(/^error: /, '')
    const isText = error.code === 'commander.unknownOption' && /^unknown option '[^'\s]*\s/.test(fault)
    const advice = isText ? 'Put "--" before text that starts with a dash.' : 'See "pk --help".'
    throw new PkError('usage', `${fault.replace('\n', ' ')}. ${advice}`)
  }
  return exitCode
}

/** Commander lists the options before the commands, where they would push those of a normal day down the screen. */
function commandsFirst(parser: Parser, helper: Help): string {
  const sections = Help.prototype.formatHelp.call(helper, parser, helper).trimEnd().split('\n\n')
  const isLast = (section: string): number => Number(!parser.parent && section.startsWith('Options:'))
  return `${sections.sort((a, b) => isLast(a) - isLast(b)).join('\n\n')}\n`
}

/** Letting the last one win would drop what the user wrote. */
function onlyOnce(value: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give this flag only once')
  return value
}

function declare(program: Parser, command: Command, flags: Flag[]): Parser {
  const [first = '', second] = command.name.split(' ')
  const siblings = commands.filter(({ name }) => name.startsWith(`${first} `)).map(({ name }) => name.split(' ')[1])
  const group = (): Parser =>
    program.commands.find((parser) => parser.name() === first) ??
    program.command(first).description(siblings.join(', ')).helpGroup(helpGroupOf(command))
  const parser = (second ? group() : program)
    .command(second ?? first)
    .description(command.summary)
    .usage(`${usageOf(command).slice(command.name.length).trim()} [options]`)
    .argument('[arguments...]')
    .addHelpText('after', `\nExample:\n  ${command.example}`)
  if (!second) parser.helpGroup(helpGroupOf(command))
  for (const { syntax, help, repeatable } of flags) {
    if (repeatable) parser.option(syntax, help, (value, values?: string[]) => [...(values ?? []), value])
    else if (syntax.endsWith('<text>')) parser.option(syntax, help, onlyOnce)
    else parser.option(syntax, help)
  }
  if (command.writes) parser.option(DRY_RUN_FLAG.syntax, DRY_RUN_FLAG.help)
  return parser
}
