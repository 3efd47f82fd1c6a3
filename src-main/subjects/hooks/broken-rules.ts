import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import { paragraphs } from '../../base/text/words'
import { checkedRules, mayRefuse, type CheckedRule } from '../checks/checked-rules'
import { isEnforcing } from '../checks/enforcing'
import type { Context } from '../define'
import type { HookAnswer } from './answer'
import { breachLine, breachList, brokenText } from './breach-text'
import { commandBreaches, type CommandBreach } from './command-breaches'
import { changeEnforcement, countAttempt, enforcementOf, type OpenViolation } from './enforcement-state'
import { eventOf, reviewViolations } from './own-violations'
import type { Delivery, HookSession } from './session'
import { TURN_UNCHECKED } from './unanswered'

const CUT_SHORT = "Some of the rules' checks ran out of time on this edit. `pk check` runs them in full."
/** Some clients pass the request on as if the user had typed it. */
export const MEND_OPENING = "pk: this session's changes still break strong rules of this project."

/** What an edit or a command has newly broken. `edited` are paths from the project root. The index must be fresh. */
export async function afterEdit(
  context: Context,
  session: HookSession,
  edited: string[],
  shellCommand?: string,
): Promise<Delivery> {
  const { rules } = await checkedRules(context.project)
  // A command may have restored or deleted a file, and then git lists it as no edit.
  const revisit = shellCommand ? enforcementOf(session.sessionFile).open.map(({ path }) => path) : []
  const { fresh, complete } = await reviewViolations(context, session, rules, edited, revisit)
  const broken = [...fresh, ...(shellCommand ? await brokenByCommand(context, session, rules, shellCommand) : [])]
  const list = broken.length > 0 && (await brokenText(broken))
  const text = paragraphs(list, !complete && CUT_SHORT)
  // A rule comes each time that it is broken, so no earlier delivery may have this key.
  const keys = text ? [`broke:${shortHash(`${session.given.length}${text}`)}`] : []
  return { text, keys, delivered: unique(broken.map(({ rule }) => rule.id)) }
}

/** A command cannot be taken back, so it is left broken at once. */
async function brokenByCommand(
  { now }: Context,
  session: HookSession,
  rules: CheckedRule[],
  command: string,
): Promise<CommandBreach[]> {
  const breaches = await commandBreaches(rules, command)
  if (breaches.length === 0) return []
  const { attempt, isFirst } = await countAttempt(session, 'after', command)
  if (!isFirst) return []
  const events = breaches.flatMap(({ rule }) => {
    const violation = shortHash(JSON.stringify([rule.id, now, attempt]))
    return (['broken', 'left'] as const).map((outcome) => ({ outcome, rule: rule.id, why: 'command', violation }))
  })
  await session.record(events)
  return breaches
}

/** Asks once about each strong check that the session's changes still break. Whatever it does not ask about is left. */
export async function atTurnEnd(
  context: Context,
  session: HookSession,
  written: string[],
  mayAsk: boolean,
): Promise<HookAnswer> {
  const { project } = context
  const { rules } = await checkedRules(project)
  const revisit = enforcementOf(session.sessionFile).open.map(({ path }) => path)
  const { standing, complete } = await reviewViolations(context, session, rules, written, revisit)
  const strong = standing.filter(({ rule }) => mayRefuse(rule))
  const among = (open: OpenViolation[]): typeof strong =>
    strong.filter(({ key }) => open.some((one) => one.key === key))

  let [asked, left]: [OpenViolation[], OpenViolation[]] = [[], []]
  await changeEnforcement(session, ({ open }) => {
    asked = mayAsk && isEnforcing() ? open.filter((one) => !one.asked && among([one]).length > 0) : []
    // The turn goes on after a request, and anything may yet be mended.
    left = asked.length > 0 ? [] : open.filter((one) => !one.left)
    return {
      open: open.map((one) => ({
        ...one,
        asked: one.asked || asked.includes(one),
        left: one.left || left.includes(one),
      })),
    }
  })
  // A request that cannot be remembered would come at every turn's end.
  if (session.unsaved) return {}
  await session.record(left.map((one) => eventOf('left', one)))
  if (asked.length === 0) {
    const line = paragraphs(among(left).length > 0 && breachLine(project, among(left)), !complete && TURN_UNCHECKED)
    return line ? { line } : {}
  }
  const request = 'Mend these, or tell the user why they must stay. This is asked only once.'
  return { ask: paragraphs(MEND_OPENING, await breachList(among(asked)), request) }
}
