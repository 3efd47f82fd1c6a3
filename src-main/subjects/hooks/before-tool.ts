import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import { CLIENTS } from '../../clients/clients'
import type { ProjectPlace } from '../../project/locate'
import { isEnforcing } from '../checks/enforcing'
import { mayRefuse, type HeldRule } from '../checks/held-rule'
import { estimateTokens, type Outcome } from '../report/events'
import type { RuleAccess } from './access'
import type { HookAnswer } from './answer'
import { breachLine, BREAKS, readFirstText, refusalText, rulesInFull, whatBreaks, type AnyBreach } from './breach-text'
import { commandBreaches, readKey, unreadRules, type CommandBreach } from './command-breaches'
import { breachesAddedBy, noteInherited } from './edit-breaches'
import { countAttempt, PASSING_ATTEMPT } from './enforcement-state'
import { occasionOfTool } from './occasion'
import { HookSession, type HookCall } from './session'
import type { ToolCall } from './tool-call'
import { workFiles } from './touched-files'

type BeforeTool = HookCall & { tool: ToolCall; mayAskUser: boolean }

/** Refuses an edit or a command that would break an approved strong rule, and never for good. */
export async function hookBeforeTool(access: RuleAccess, input: BeforeTool): Promise<HookAnswer> {
  const { project, now } = access
  const { tool } = input
  if (tool.edits.length === 0 && !tool.shell) return {}
  const inForce = await access.rules('none')
  if (!inForce) return { cold: true }
  const { checked: rules, language } = inForce
  if (rules.length === 0) return {}
  const strong = rules.filter(mayRefuse)
  const session = new HookSession(project.root, input, now)
  const edited = workFiles(
    project,
    tool.edits.map(({ path }) => path),
  )
  session.occasion = occasionOfTool(edited, [], tool.shell?.command)
  const inFiles = await breachesAddedBy(project, strong, tool.edits)
  const breaches = [...inFiles, ...(await inCommand(project, strong, tool))]
  const answer =
    breaches.length > 0
      ? await answerBreaches(language, session, input, breaches)
      : await readFirst(session, await inCommand(project, unreadRules(strong, session.given), tool))
  // What the person lets through is not held against the agent afterwards.
  if (!answer.refusal) await noteInherited(project, session, rules, tool, answer.question ? inFiles : [])
  return answer
}

async function inCommand(project: ProjectPlace, rules: HeldRule[], { shell }: ToolCall): Promise<CommandBreach[]> {
  return shell ? commandBreaches(rules, shell.command, workFiles(project, [shell.cwd])[0]) : []
}

async function answerBreaches(
  language: string | undefined,
  session: HookSession,
  { client, subagent, tool, mayAskUser }: BeforeTool,
  breaches: AnyBreach[],
): Promise<HookAnswer> {
  const rules = await rulesInFull(breaches)
  const what = whatBreaks(breaches)
  const advice = { context: `pk: this ${what} ${BREAKS}.\n\n${rules}` }
  if (!isEnforcing()) return advice
  const { attempt, isFirst } = await countAttempt(session, client, [subagent, tool])
  // Without a count there would be no third attempt.
  if (session.unsaved) return { ...advice, line: breachLine(language, breaches) }

  const recorded = async (outcome: Outcome, text: string): Promise<string> => {
    if (isFirst) await record(session, outcome, breaches, text)
    return text
  }
  if (attempt < PASSING_ATTEMPT) {
    return { refusal: await recorded('refused', await refusalText(breaches)) }
  }
  if (mayAskUser) {
    return {
      question: await recorded('dismissed', `pk has refused this ${what} twice, because it ${BREAKS}.\n\n${rules}`),
    }
  }
  if (!isFirst) return {}
  const passed = `pk let this ${what} through after refusing it twice. It still ${BREAKS}, which the user needs to know.`
  return { context: await recorded('dismissed', `${passed}\n\n${rules}`), line: breachLine(language, breaches) }
}

async function readFirst(session: HookSession, met: CommandBreach[]): Promise<HookAnswer> {
  // Without a refusal the rules go as context, which would count as read even where it is dropped.
  if (met.length === 0 || (!isEnforcing() && !CLIENTS[session.call.client].hooks.readsContextBeforeTool)) return {}
  const keys = met.map(({ rule }) => readKey(rule))
  const rules = await session.deliver([
    { text: await rulesInFull(met), keys, delivered: met.map(({ rule }) => rule.id) },
  ])
  if (!rules) return {}
  if (session.unsaved || !isEnforcing()) return { context: `pk: a strong rule concerns this command.\n\n${rules}` }
  const refusal = await readFirstText(met)
  await record(session, 'refused', met, refusal)
  return { refusal }
}

function record(
  session: HookSession,
  outcome: Outcome,
  breaches: (AnyBreach & { key?: string })[],
  text: string,
): Promise<void> {
  const ids = unique(breaches.map(({ rule }) => rule.id))
  const tokens = Math.ceil(estimateTokens(text) / ids.length)
  const events = ids.map((id) => {
    const key = breaches.find(({ rule }) => rule.id === id)?.key
    return { outcome, rule: id, why: key ? 'check' : 'command', violation: key ?? shortHash(id), tokens }
  })
  return session.record(events)
}
