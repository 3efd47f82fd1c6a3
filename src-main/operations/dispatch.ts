import { PkError, toFailure, type Result } from '../base/errors'
import { maskSecretsIn } from '../base/secrets/secrets'
import { checkInput } from '../base/text/json'
import type { Actor } from '../project/changes/change-set'
import { recoverInterruptedChange } from '../project/changes/recover'
import type { Project } from '../project/project'
import type { Face, Operation, WriteContext } from '../subjects/define'
import { isOperationName, operations, type Input, type OperationName, type Output } from './table'

export interface CallOptions {
  face: Face
  /** MCP and hooks always act as an agent; the other faces as a person, unless they say otherwise. */
  actor?: Actor
  /** Plan a write and return its diff, without applying it. */
  dryRun?: boolean
  now?: Date
  /** Stops a call that has not begun to write, also one that is waiting for the lock. */
  signal?: AbortSignal
}

/** The one way into the engine. Checks the name and input, which may come from anywhere, and never throws. */
export async function dispatch<Name extends OperationName>(
  project: Project,
  name: Name,
  input: Input<Name>,
  options: CallOptions,
): Promise<Result<Output<Name>>> {
  const actor = actorOf(options)
  const { secrets } = isOperationName(name) ? (operations[name] as Operation) : {}
  const isForAgent = actor.kind === 'agent' || secrets !== undefined
  try {
    const value = (await run(project, name, input, actor, options)) as Output<Name>
    return { ok: true, value: isForAgent && secrets !== 'masked-by-handler' ? await maskSecretsIn(value) : value }
  } catch (error) {
    if (process.env.PK_DEBUG) console.error(error)
    return { ok: false, error: isForAgent ? await maskSecretsIn(toFailure(error)) : toFailure(error) }
  }
}

/** As `dispatch`, for faces that would rather catch a PkError. */
export async function call<Name extends OperationName>(
  project: Project,
  name: Name,
  input: Input<Name>,
  options: CallOptions,
): Promise<Output<Name>> {
  const answer = await dispatch(project, name, input, options)
  if (answer.ok) return answer.value
  const { code, message, ...place } = answer.error
  throw new PkError(code, message, place)
}

function actorOf({ face, actor }: CallOptions): Actor {
  return face === 'mcp' || face === 'hook' ? { ...actor, kind: 'agent' } : (actor ?? { kind: 'person' })
}

async function run(
  project: Project,
  name: unknown,
  rawInput: unknown,
  actor: Actor,
  options: CallOptions,
): Promise<object> {
  const operation = isOperationName(name) ? (operations[name] as Operation) : undefined
  if (!operation?.faces.includes(options.face))
    throw new PkError('usage', `There is no operation "${String(name)}" here.`)
  if (operation.peopleOnly && actor.kind === 'agent') {
    const remedy =
      'Ask the person to run the command. Only if they tell you to do it for them, run it with --as-person.'
    throw new PkError('refused', `Only a person can ${String(name)}, and this call comes from an agent. ${remedy}`)
  }
  const input = checkInput(operation.input(), rawInput ?? {})
  const context = { project, actor, now: options.now ?? new Date() }

  await recoverInterruptedChange(project.root)
  options.signal?.throwIfAborted()
  if (operation.effect !== 'write') {
    const handler = await operation.load()
    const answer = (): ReturnType<typeof handler> => {
      checkNeeds(project, operation)
      return handler(context, input)
    }
    return operation.refresh ? answer() : project.read(answer)
  }
  const [handler, { runWrite }] = await Promise.all([operation.load(), import('../subjects/changes/run-write')])
  const plan = (writing: WriteContext): ReturnType<typeof handler> => {
    options.signal?.throwIfAborted()
    checkNeeds(project, operation)
    return handler(writing, input)
  }
  return runWrite(context, plan, { dryRun: options.dryRun, preview: options.face === 'studio' ? 'versions' : 'diff' })
}

function checkNeeds(project: Project, { needs = 'either' }: Operation): void {
  if (needs === 'either') project.requireKnowledge()
  if (needs === 'vault' && !project.layout.vault) {
    throw new PkError(
      'no-vault',
      `${project.root} has no knowledge vault. Run "pk init" there, or name another folder.${project.enclosingHint()}`,
    )
  }
  if (needs === 'memory' && !project.layout.memory) {
    throw new PkError(
      'no-memory',
      `${project.root} has no memory folder. Run "pk init" there, or name another folder.${project.enclosingHint()}`,
    )
  }
}
