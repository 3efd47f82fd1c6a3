import type { CallOptions } from '../../operations/dispatch'
import type { OperationName } from '../../operations/table'
import type { OpenOptions, Project } from '../../project/project'
import { commandActor } from './actor'
import { splitRoot } from './arguments'
import type { Command, Flag, Host, Invocation } from './command'
import { keepDelivered } from './delivered'
import { readFlags } from './flags'
import { printOutcome } from './print'

/** What these write belongs on the branch where the caller's session works. */
const IN_SESSION: readonly OperationName[] = ['sessionStart', 'sessionNote', 'sessionEnd', 'remember']

/** Runs one parsed command, prints its outcome and returns the exit code. */
export async function invoke(
  command: Command,
  declared: Flag[],
  words: string[],
  flags: Invocation['flags'],
  host: Host,
): Promise<number> {
  const { root, args } = splitRoot(command, words, typeof flags.C === 'string' ? flags.C : undefined)
  const actor = commandActor(flags)
  const options: CallOptions = { face: 'cli', actor, dryRun: !!flags.dryRun }
  let opened: Project | undefined

  const project = async (openOptions?: OpenOptions): Promise<Project> => {
    const { openProject } = await import('../../project/project')
    if (opened) return opened
    if (command.operation && IN_SESSION.includes(command.operation)) {
      const statedId = command.operation === 'remember' ? undefined : flags.id
      opened = await (await import('./session-root')).projectOfOwnSession(root, flags, statedId)
    }
    // Each operation says what it needs, and dispatch reports what is missing.
    opened ??= openProject(root ?? process.cwd(), { allowEmpty: true, ...openOptions })
    opened.subscribe((event) => {
      if (event.kind === 'notice') process.stderr.write(`pk: ${event.message}\n`)
      if (event.kind !== 'progress' || !process.stderr.isTTY) return
      process.stderr.write(event.done < event.total ? `\rIndexing ${event.done} of ${event.total} files` : '\r\x1b[K')
    })
    return opened
  }
  const call: Invocation['call'] = async (name, input) =>
    (await import('../../operations/dispatch')).call(await project(), name, input, options)
  const mayCall: Invocation['mayCall'] = async (name) =>
    actor.kind === 'person' || !(await import('../../operations/table')).operations[name].peopleOnly

  try {
    const outcome = await command.run({
      root: root ?? process.cwd(),
      rootGiven: root !== undefined,
      args,
      flags,
      input: readFlags(declared, flags),
      host,
      options,
      project,
      call,
      mayCall,
    })
    const printed = outcome && (await printOutcome(outcome, !!flags.json))
    if (printed && opened && actor.kind === 'agent' && !options.dryRun) {
      await keepDelivered(opened.root, command, outcome.json, printed)
    }
    return outcome?.failed ? (outcome.failureCode ?? 1) : 0
  } catch (error) {
    if (actor.kind !== 'agent' || !opened) throw error
    throw (await import('./sandbox-advice')).withSandboxAdvice(error, opened.root)
  } finally {
    opened?.close()
  }
}
