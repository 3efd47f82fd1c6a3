import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import { paragraphs } from '../../base/text/words'
import type { HeldRule } from '../checks/held-rule'
import type { RuleAccess } from './access'
import { brokenText } from './breach-text'
import { commandBreaches, type CommandBreach } from './command-breaches'
import { countAttempt, enforcementOf } from './enforcement-state'
import { reviewViolations } from './own-violations'
import type { Delivery, HookSession } from './session'

const CUT_SHORT = "Some of the rules' checks ran out of time on this edit. `pk check` runs them in full."

/** What an edit or a command has newly broken. `edited` are paths from the project root. */
export async function afterEdit(
  { project, now }: RuleAccess,
  session: HookSession,
  rules: HeldRule[],
  edited: string[],
  shellCommand?: string,
): Promise<Delivery> {
  // A command may have restored or deleted a file, and then git lists it as no edit.
  const revisit = shellCommand ? enforcementOf(session.sessionFile).open.map(({ path }) => path) : []
  const { fresh, complete } = await reviewViolations(project, session, rules, edited, revisit)
  const broken = [...fresh, ...(shellCommand ? await brokenByCommand(now, session, rules, shellCommand) : [])]
  const list = broken.length > 0 && (await brokenText(broken))
  const text = paragraphs(list, !complete && CUT_SHORT)
  // A rule comes each time that it is broken, so no earlier delivery may have this key.
  const keys = text ? [`broke:${shortHash(`${session.given.length}${text}`)}`] : []
  return { text, keys, delivered: unique(broken.map(({ rule }) => rule.id)) }
}

/** A command cannot be taken back, so it is left broken at once. */
async function brokenByCommand(
  now: Date,
  session: HookSession,
  rules: HeldRule[],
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
