import type { CallOptions } from '../../operations/dispatch'
import type { OpenOptions, Project } from '../../project/project'
import { splitRoot } from './arguments'
import type { Command, Host, Invocation } from './command'
import { printOutcome } from './print'
import { holdYoungHeap } from './young-heap'

/** Runs one parsed command, prints its outcome and returns the exit code. */
export async function invoke(
  command: Command,
  words: string[],
  flags: Invocation['flags'],
  host: Host,
): Promise<number> {
  const { root, args } = splitRoot(command, words, typeof flags.C === 'string' ? flags.C : undefined)
  const options: CallOptions = {
    face: 'cli',
    actor: { kind: flags.agent ? 'agent' : 'person' },
    dryRun: !!flags.dryRun,
  }
  let opened: Project | undefined

  const project = async (openOptions?: OpenOptions): Promise<Project> => {
    const { openProject } = await import('../../project/project')
    if (opened) return opened
    // Each operation says what it needs, and dispatch reports what is missing.
    opened = openProject(root ?? process.cwd(), { allowEmpty: true, ...openOptions })
    opened.subscribe((event) => {
      if (event.kind === 'notice') process.stderr.write(`pk: ${event.message}\n`)
      if (event.kind !== 'progress') return
      holdYoungHeap(event)
      if (!process.stderr.isTTY) return
      process.stderr.write(event.done < event.total ? `\rIndexing ${event.done} of ${event.total} files` : '\r\x1b[K')
    })
    return opened
  }
  const call: Invocation['call'] = async (name, input) =>
    (await import('../../operations/dispatch')).call(await project(), name, input, options)

  try {
    const run = await command.load()
    const outcome = await run({
      root: root ?? process.cwd(),
      rootGiven: root !== undefined,
      args,
      flags,
      host,
      options,
      project,
      call,
    })
    if (outcome) await printOutcome(outcome, !!flags.json)
    return outcome?.failed ? (outcome.failureCode ?? 1) : 0
  } finally {
    opened?.close()
  }
}
