import { inert, byteLength } from '../sessions/brief/fit'
import type { Project } from '../../project/project'
import { estimateTokens } from '../report/events'
import { identityOf } from '../retrieval/candidates'
import type { SameRules } from '../rules/imported'
import type { Advice, Wanted } from './advice'
import type { Offer } from './session'
import { kindOf } from './why'

export interface Room {
  heading: string
  /** For the rules. Naming those that do not fit takes up to `NAMING_BYTES` more. */
  bytes: number
  /** What does not fit is left out, and does not wait for the next action. */
  dropsRest?: boolean
}

export const NAMING_BYTES = 800
/** No rule takes less with its heading, so those further down need not be made ready. */
const SHORTEST_RULE_BYTES = 50

const NOTHING = { text: '', keys: [], delivered: [] }

/** As many of these as fit, in this order, leaving out those that the agent has. */
export async function offerOf(
  project: Project,
  same: SameRules,
  wanted: Wanted[],
  alreadyGiven: string[],
  { heading, bytes, dropsRest }: Room,
): Promise<Offer> {
  const held = new Set(alreadyGiven)
  const fresh = wanted.filter((one) => !same.isAmong(one, held))
  if (fresh.length === 0) return () => NOTHING
  // Loaded only now, because most actions call for nothing new.
  const { adviceOf, renderAdvice } = await import('./advice')
  const ready = await adviceOf(project, fresh.slice(0, Math.ceil(bytes / SHORTEST_RULE_BYTES)))

  return (given) => {
    const taken: Advice[] = []
    const keys = new Set(given)
    for (const advice of ready) {
      if (same.isAmong(advice.wanted, keys)) continue
      // The first is given whatever its size, or it would wait for ever.
      if (taken.length > 0 && byteLength(renderAdvice([...taken, advice])) > bytes) break
      taken.push(advice)
      keys.add(advice.id)
    }
    const left = dropsRest ? [] : fresh.filter((one) => !same.isAmong(one, keys))
    const waiting = left.map((one) => ({ id: identityOf(one).id, reasons: one.reasons }))
    if (taken.length === 0) return { ...NOTHING, waiting }
    const body = renderAdvice(taken)
    const text = [`# ${heading}`, body, namingOf(waiting.map(({ id }) => id))].filter(Boolean).join('\n\n')
    // Each rule bears its share of the headings too, so that the records add up to what the agent was given.
    const sizes = taken.map((advice) => estimateTokens(renderAdvice([advice])))
    const scale = estimateTokens(text) / sizes.reduce((sum, size) => sum + size)
    return {
      text,
      keys: taken.map(({ id }) => id),
      delivered: taken.flatMap(({ id, optionIds }) => [id, ...optionIds]),
      waiting,
      told: taken.map(({ id, wanted: { reasons } }) => ({ id, reasons })),
      shown: taken.map(({ id, wanted: { reasons } }, n) => ({
        outcome: 'shown',
        rule: id,
        why: kindOf(reasons),
        tokens: Math.round((sizes[n] ?? 0) * scale),
      })),
    }
  }
}

function namingOf(ids: string[]): string {
  if (ids.length === 0) return ''
  const opening = `${ids.length} more will come with the next action, and "pk show ID" gives one now: `
  let room = NAMING_BYTES - byteLength(`${opening}, and ${ids.length} others.`)
  const named = ids.map(inert).filter((id) => (room -= byteLength(`${id}, `)) >= 0)
  return `${opening}${named.join(', ')}${named.length < ids.length ? `, and ${ids.length - named.length} others` : ''}.`
}
