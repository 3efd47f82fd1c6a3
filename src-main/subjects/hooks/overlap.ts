import { maskSecretsIn } from '../../base/secrets/secrets'
import { sessionsAlongside } from '../sessions/live/alongside'
import type { RuleAccess } from './access'
import type { Delivery, HookSession } from './session'
import { overlapWarning } from './wording'

const keyOf = (path: string): string => `overlap:${path}`

/** One line, once for each of the `edited` files that another running session has changed too. */
export async function overlapWith(
  { project, now }: RuleAccess,
  session: HookSession,
  edited: string[],
): Promise<Delivery> {
  const unwarned = edited.filter((path) => !session.given.includes(keyOf(path)))
  const others = unwarned.length > 0 ? sessionsAlongside(project.root, session.id, now, unwarned) : []
  const shared = unwarned.filter((path) => others.some(({ files }) => files.includes(path)))
  const text = shared.length > 0 ? await maskSecretsIn(overlapWarning(shared, others)) : ''
  return { text, keys: shared.map(keyOf), delivered: [] }
}
