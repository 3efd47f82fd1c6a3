import { z } from 'zod'
import { toFailure } from '../../base/errors'
import { maskSecretsIn } from '../../base/secrets/secrets'
import { checkInput } from '../../base/text/json'
import { withoutWrapperTags } from '../../base/text/tags'
import { paragraphs } from '../../base/text/words'
import { clientAnnouncedAs } from '../../clients/clients'
import { remembered } from '../../notes/vault/note-groups'
import { deliveredBy } from '../../operations/delivered'
import { call, type CallOptions } from '../../operations/dispatch'
import { operations, type OperationName } from '../../operations/table'
import { hasKnowledge, layoutOf } from '../../project/locate'
import type { Project } from '../../project/project'
import type { Operation } from '../../subjects/define'
import { recordAnswer } from '../../subjects/report/answers'
import type { ServerSession } from '../../subjects/sessions/live/server-session'
import { asMeant } from './as-meant'
import type { OpenProject } from './open-project'
import { firstPage, pageOf } from './pages'
import { wholeSchema, type JsonSchema } from './schema'
import type { Tool } from './tools'

export interface Connection {
  project: OpenProject
  session: ServerSession
  readOnly: boolean
  /** Lists every tool in full. Each answers whether or not it is listed. */
  allTools: boolean
}

export interface ToolCall {
  tool: Tool
  args: Record<string, unknown>
  /** The call's `_meta`, in which a client may name its session. */
  meta: Record<string, unknown> | undefined
  clientName: string | undefined
  /** Aborted when the client cancels the call. */
  signal: AbortSignal
}

export interface ToolAnswer {
  text: string
  isError: boolean
}

/** The inputs that the server adds to an operation's own. */
export const faceInput = z.object({
  page: z.int().min(1).default(1),
  sessionId: z.string().optional().describe('From the brief, if it gave one.'),
})

/** Gemini CLI adds `wait_for_previous` to every tool. The server finds the `owner` itself. */
const NEVER_PASSED_ON = ['wait_for_previous', 'owner', ...Object.keys(faceInput.shape)]

export function operationOf({ operation }: Tool): Operation {
  return operations[operation]
}

const argumentsOf = remembered((tool: Tool): JsonSchema => {
  const inputs = [faceInput, operationOf(tool).input(), ...(tool.checkedLater ? [tool.checkedLater()] : [])]
  const properties = inputs.flatMap((input) => Object.entries(wholeSchema(input).properties ?? {}))
  return { type: 'object', properties: Object.fromEntries(properties) }
})

export function writes(tool: Tool): boolean {
  return operationOf(tool).effect !== 'read'
}

/** Never throws: a failure is an answer that the model can act on. */
export async function callTool(connection: Connection, request: ToolCall): Promise<ToolAnswer> {
  try {
    const { session } = connection
    const { sessionId } = request.args
    const facts = { stated: typeof sessionId === 'string' ? sessionId : undefined, meta: request.meta }
    return await connection.project.use(
      (project) => answer(project, connection, request),
      (nearby) => session.saved().then(() => session.projectFor(nearby, facts)),
    )
  } catch (error) {
    if (process.env.PK_DEBUG) console.error(error)
    const { message, file, line } = await maskSecretsIn(toFailure(error))
    return {
      text: firstPage(withoutWrapperTags(file && line ? `${file}:${line}: ${message}` : message)),
      isError: true,
    }
  }
}

async function answer(project: Project, { session, readOnly }: Connection, request: ToolCall): Promise<ToolAnswer> {
  const { without } = request.tool
  const tool = without && request.args[without.input] == null ? without.tool : request.tool
  const { root } = project
  if (!hasKnowledge(project.layout) && !hasKnowledge(layoutOf({ root }))) return noProject(root, writes(tool))

  // Some models send null for each input that they leave out.
  const given = Object.fromEntries(Object.entries(request.args).filter(([, value]) => value !== null))
  const args = asMeant(given, argumentsOf(tool)) as typeof given
  const { page, sessionId: stated } = checkInput(faceInput, args)
  const { known, ignored } = splitArguments(tool, args)
  const id = session.idFor(root, { stated, meta: request.meta })
  const agent = session.agentName(request.clientName)
  const options: CallOptions = { face: 'mcp', actor: { kind: 'agent', name: agent } }
  const client = clientAnnouncedAs(request.clientName)
  const caller = client ? splitArguments(tool, { client }).known : {}
  const input = { ...caller, ...known, ...tool.fixed, ...(tool.sessionKey && { [tool.sessionKey]: id }) }
  const callAsAgent = (name: OperationName, given: object): Promise<object> =>
    call(project, name, given, { ...options, signal: request.signal })
  const run = (more?: object): Promise<object> => callAsAgent(tool.operation, { ...input, ...more })

  if (!writes(tool)) {
    const result = await run()
    const text = pageOf(textOf(tool, result), tool.paged ? page : 1)
    const delivered = deliveredBy(tool.operation, result, text)
    // The answer to a cancelled call is never sent.
    if (!readOnly && !request.signal.aborted) {
      session.keepDelivered((name, given) => call(project, name, given, options), id, delivered)
      recordAnswer(root, id, new Date(), text, delivered)
    }
    return { text, isError: false }
  }

  checkInput(operationOf(tool).input(), input)
  // A write that belongs to no session opens none, which would later look unfinished.
  const text = textOf(
    tool,
    await (tool.sessionKey ? session.write(callAsAgent, { root, id }, tool.operation, run) : run()),
  )
  // A mistyped key would otherwise lose what it held in silence.
  const warning =
    ignored.length > 0 && (await maskSecretsIn(`Ignored, as there is no such input: ${ignored.join(', ')}`))
  return { text: firstPage(paragraphs(text, warning)), isError: false }
}

/** A bundle escapes its notes itself, and its XML form has tags of its own. */
function textOf(tool: Tool, result: object): string {
  return tool.operation === 'bundle' ? tool.text(result) : withoutWrapperTags(tool.text(result))
}

/** Every input of the operation is taken, whether or not the tool advertises it. */
function splitArguments(tool: Tool, args: Record<string, unknown>): { known: object; ignored: string[] } {
  const schema = operationOf(tool).input()
  const isKnown = (key: string): boolean => schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key)
  const keys = Object.keys(args).filter((key) => !NEVER_PASSED_ON.includes(key))
  return {
    known: Object.fromEntries(keys.filter(isKnown).map((key) => [key, args[key]])),
    ignored: keys.filter((key) => !isKnown(key)),
  }
}

function noProject(root: string, wasWrite: boolean): ToolAnswer {
  const outcome = wasWrite ? 'so nothing was saved' : 'so there are no notes to follow'
  const remedy = 'The user can run "pk init" there; this server then works without a restart.'
  return { text: `${root} has no knowledge vault or memory folder, ${outcome}. ${remedy}`, isError: wasWrite }
}
