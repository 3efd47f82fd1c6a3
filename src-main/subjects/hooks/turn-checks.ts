import { paragraphs } from '../../base/text/words'
import { isEnforcing } from '../checks/enforcing'
import { mayRefuse } from '../checks/held-rule'
import type { Context } from '../define'
import type { HookAnswer } from './answer'
import { breachLine, breachList } from './breach-text'
import { changeEnforcement, enforcementOf, type OpenViolation } from './enforcement-state'
import { rulesInForce } from './full-access'
import { eventOf, reviewViolations } from './own-violations'
import type { HookSession } from './session'
import { TURN_UNCHECKED } from './unanswered'

/** Some clients pass the request on as if the user had typed it. */
const MEND_OPENING = "pk: this session's changes still break strong rules of this project."

/** Asks once about each strong check that the session's changes still break. Whatever it does not ask about is left. */
export async function atTurnEnd(
  context: Context,
  session: HookSession,
  written: string[],
  mayAsk: boolean,
): Promise<HookAnswer> {
  const { project } = context
  const { checked: rules, language } = await rulesInForce(project)
  const revisit = enforcementOf(session.sessionFile).open.map(({ path }) => path)
  const { standing, complete } = await reviewViolations(project, session, rules, written, revisit)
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
    const line = paragraphs(among(left).length > 0 && breachLine(language, among(left)), !complete && TURN_UNCHECKED)
    return line ? { line } : {}
  }
  const request = 'Mend these, or tell the user why they must stay. This is asked only once.'
  return { ask: paragraphs(MEND_OPENING, await breachList(among(asked)), request) }
}
