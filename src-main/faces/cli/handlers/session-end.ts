import { listFlag, numberFlag, textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { describeEnd } from '../../../subjects/recording/text'
import { readGiven } from './crystallize'

const FIELD_FLAGS = {
  id: 'sessionId',
  title: 'title',
  request: 'request',
  done: 'done',
  verified: 'verified',
  notDone: 'notDone',
  next: 'next',
}

export async function sessionEnd(invocation: Invocation): Promise<Outcome> {
  const given = await readGiven(invocation, () => ({}))
  for (const [flag, key] of Object.entries(FIELD_FLAGS)) {
    const items = listFlag(invocation, flag)
    const value = items.length > 1 ? items : (items[0] ?? textFlag(invocation, flag))
    if (value !== undefined) given[key] = value
  }
  given.owner = numberFlag(invocation, 'owner')
  const json = await invocation.call('sessionEnd', given)
  return { json, text: () => describeEnd(json) }
}
