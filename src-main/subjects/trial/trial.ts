import { join } from 'node:path'
import { readShellLine } from '../../base/shell/simple-commands'
import { unique } from '../../base/text/order'
import { paragraphs } from '../../base/text/words'
import type { CommitLine } from '../../base/git/commit-lines'
import { CLIENTS, type ClientId } from '../../clients/clients'
import type { Project } from '../../project/project'
import { checkedRules } from '../checks/checked-rules'
import { mayRefuse } from '../checks/held-rule'
import { isEnforcing } from '../checks/enforcing'
import { readChange } from '../checks/read-change'
import type { Context } from '../define'
import { actionOf, type AgentAction } from '../hooks/action'
import { rulesAtAction } from '../hooks/action-rules'
import { brokenText, readFirstText, refusalText, type AnyBreach } from '../hooks/breach-text'
import { commandBreaches, unreadRules } from '../hooks/command-breaches'
import { loadedTest } from '../hooks/loaded'
import { standingRulesOf } from '../hooks/opening'
import { rulesAtPrompt } from '../hooks/prompt-rules'
import type { Delivery, Listener } from '../hooks/session'
import { workFiles } from '../hooks/touched-files'
import { estimateTokens } from '../report/events'
import { matchTask } from '../retrieval/match'
import { ruledOutFor } from '../retrieval/ruled-out'
import { touchedBy } from '../rules/change'
import type { ChangeRequest } from '../rules/change-input'
import { rulesForAction } from '../rules/for-action'
import { idOf, type Rule } from '../rules/rule'
import { rulebookOf } from '../rules/rulebook'
import { breachesOfChange } from './change-breaches'

export type TriedAction = ({ kind: 'change' } & ChangeRequest) | { kind: 'command' | 'prompt'; text: string }

/**
 * What becomes of a rule. The agent has one `at-start` or `loaded` by its client already. One `on-request` is found by
 * a preflight, and no hook volunteers it.
 */
export type Fate = 'refuses' | 'read-first' | 'broken' | 'told' | 'later' | 'at-start' | 'loaded' | 'on-request'

export interface TriedRule {
  id: string
  fate: Fate
  /** As `kind:value`. */
  reasons: string[]
  /** Where its checks are broken. Line 0 is an unknown one. */
  breaches: { path: string; line: number; text: string }[]
}

export interface Trial {
  refusal: string | null
  /** Once the action is done, and then with each next action for as long as rules are waiting. */
  answers: string[]
  tokens: number
  rules: TriedRule[]
  /** For a change: how many of the project's files it touches. */
  files: number | null
  commit: CommitLine | null
  /** The client has no hook at this moment. */
  unheard: boolean
  /** False under `PK_ENFORCE=0`, when the refusal is only advice. */
  enforcing: boolean
  warnings: string[]
}

type Outcome = Partial<Trial> & Pick<Trial, 'answers' | 'rules'>

const MAX_BREACHES = 5

/** The hooks' own decisions, for a session that has just started and exists only here. */
export async function tryAction(
  { project }: Context,
  { client, action }: { client: ClientId; action: TriedAction },
): Promise<Trial> {
  const call = { client }
  const given = (await standingRulesOf(project, call)).map(idOf)
  const session: Listener = {
    call,
    given,
    waiting: [],
    sessionFile: undefined,
    stopWaitingFor: () => Promise.resolve(),
  }
  const outcome =
    action.kind === 'change'
      ? await tryChange(project, session, action)
      : await (action.kind === 'command' ? tryCommand : tryPrompt)(project, session, action.text)
  const answers = outcome.answers.filter(Boolean)
  // A rule's gravest fate comes first, and it keeps the reasons of the others.
  const rules = [...Map.groupBy(outcome.rules, ({ id }) => id).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({ ...first, reasons: unique(same.flatMap(({ reasons }) => reasons)) })),
  )
  const plain = { refusal: null, files: null, commit: null, unheard: false, enforcing: isEnforcing(), warnings: [] }
  return { ...plain, ...outcome, answers, rules, tokens: estimateTokens((outcome.refusal ?? '') + answers.join('')) }
}

async function tryChange(project: Project, session: Listener, request: ChangeRequest): Promise<Outcome> {
  const change = await readChange(project, request)
  const edited = touchedBy(change).filter(({ path }) => workFiles(project, [join(project.root, path)]).length > 0)
  const opened = unique(edited.map(({ path }) => path))
  const breaches = await breachesOfChange(project, (await checkedRules(project)).rules, change, request.diff)
  const outcome = await tryTool(project, session, { read: [], edited, opened }, breaches, [])
  return { ...outcome, files: opened.length, commit: change.commit ?? null, warnings: change.warnings }
}

async function tryCommand(project: Project, session: Listener, command: string): Promise<Outcome> {
  const { rules } = await checkedRules(project)
  // Nothing is run, so no file has been written since.
  const action = await actionOf(project, { reads: [], edits: [], shell: { command, cwd: project.root } }, Infinity)
  const breaches = await commandBreaches(rules, command)
  const unread = await commandBreaches(unreadRules(rules.filter(mayRefuse), session.given), command)
  const { error } = readShellLine(command)
  const warnings = error ? [`The command cannot be parsed: ${error}.`] : []
  return { ...(await tryTool(project, session, action, breaches, unread)), warnings }
}

async function tryTool(
  project: Project,
  session: Listener,
  action: AgentAction,
  breaches: AnyBreach[],
  unread: AnyBreach[],
): Promise<Outcome> {
  const refusing = breaches.filter(({ rule }) => mayRefuse(rule))
  const broken = breaches.filter(({ rule }) => !mayRefuse(rule))
  const stopping = refusing.length > 0 ? [] : unread
  const refusal =
    refusing.length > 0 ? await refusalText(refusing) : stopping.length > 0 ? await readFirstText(stopping) : null

  const deliveries: Delivery[] = []
  for (let listener = session, now = action; ; now = { read: [], edited: [], opened: [] }) {
    const delivery = (await rulesAtAction(project, listener, now))(new Set(listener.given))
    deliveries.push(delivery)
    if (delivery.keys.length === 0 || !delivery.waiting?.length) break
    listener = { ...listener, given: [...listener.given, ...delivery.keys], waiting: delivery.waiting }
  }
  const files = [...action.read.map((path) => ({ path, changed: '' })), ...action.edited]
  const commands = action.command ? [action.command.line] : []
  const { fired } = await rulesForAction(project, { files, commands, isRuledOut: ruledOutFor('', files) })
  const [first, ...later] = deliveries.map(({ text }) => text)
  return {
    refusal,
    answers: [paragraphs(broken.length > 0 && (await brokenText(broken)), first ?? ''), ...later],
    rules: [
      ...byRule(refusing, 'refuses'),
      ...byRule(stopping, 'read-first'),
      ...byRule(broken, 'broken'),
      ...deliveries.flatMap((delivery, n) => toldIn(delivery, n === 0 ? 'told' : 'later')),
      ...withheld(project, session, fired, action.opened),
    ],
  }
}

async function tryPrompt(project: Project, session: Listener, prompt: string): Promise<Outcome> {
  const unheard = !CLIENTS[session.call.client].hooks.events.prompt
  const deliveries = unheard ? [] : [(await rulesAtPrompt(project, session, prompt))(new Set(session.given))]
  const { matches } = matchTask(project, await rulebookOf(project), { task: prompt })
  const rules = matches.flatMap((match) => (match.kind === 'decision' ? [] : [match]))
  return {
    unheard,
    answers: deliveries.map(({ text }) => text),
    rules: [...deliveries.flatMap((delivery) => toldIn(delivery, 'told')), ...withheld(project, session, rules, [])],
  }
}

function toldIn({ told = [] }: Delivery, fate: Fate): TriedRule[] {
  return told.map(({ id, reasons }) => ({ id, fate, reasons, breaches: [] }))
}

/** Why each of these is in no answer, if it is in none. */
function withheld(
  project: Project,
  { call, given }: Listener,
  rules: (Rule & { reasons: string[] })[],
  opened: string[],
): TriedRule[] {
  const isLoaded = loadedTest(project, call, opened)
  return rules.map((rule) => {
    const id = idOf(rule)
    const fate = given.includes(id) ? 'at-start' : isLoaded(rule) ? 'loaded' : 'on-request'
    return { id, fate, reasons: rule.reasons, breaches: [] }
  })
}

function byRule(breaches: AnyBreach[], fate: Fate): TriedRule[] {
  return [...Map.groupBy(breaches, ({ rule }) => rule.id)].map(([id, own]) => ({
    id,
    fate,
    reasons: own.flatMap(({ check }) => (check.command ? [`command:${check.command}`] : [])),
    breaches: own
      .slice(0, MAX_BREACHES)
      .flatMap(({ path, line = 0, text = '' }) => (path ? [{ path, line, text }] : [])),
  }))
}
