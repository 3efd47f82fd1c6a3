import { PkError } from '../../base/errors'
import type { Actor } from '../../project/changes/change-set'
import { actingClient } from '../../subjects/sessions/live/owner'
import type { Invocation } from './command'

/** Who runs this command: an agent if it says so or an agent's client is behind it, else a person. */
export function commandActor({ agent, asPerson }: Invocation['flags']): Actor {
  if (agent && asPerson) throw new PkError('usage', 'Give either --agent or --as-person, not both.')
  const client = actingClient()
  if (asPerson) return { kind: 'person', through: client }
  return agent || client ? { kind: 'agent', name: client } : { kind: 'person' }
}
