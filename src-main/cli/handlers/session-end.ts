import type { Output } from '../../operations/table'
import { numberFlag, textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { paragraphs, section } from '../format/words'
import { describeNotes, readGiven } from './crystallize'

const FIELD_FLAGS = {
  id: 'sessionId',
  title: 'title',
  request: 'request',
  done: 'done',
  verified: 'verified',
  notDone: 'notDone',
  next: 'next',
}

export function describeEnd(json: Output<'sessionEnd'>): string {
  return paragraphs(
    json.alreadyRecorded
      ? `${json.sessionId} has recorded this already.`
      : `${json.dryRun ? 'Would end' : 'Ended'} ${json.sessionId}`,
    section('Recorded in', [json.journalPath ?? [], json.sessionPath ?? []].flat()),
    json.pending
      ? 'This is a side branch, so the memory changes wait in that pending file. Commit it with your work.'
      : '',
    section('Decisions', json.decisionIds),
    section('Folded in', json.folded),
    describeNotes(json),
  )
}

export async function sessionEnd(invocation: Invocation): Promise<Outcome> {
  const given = await readGiven(invocation, () => ({}))
  for (const [flag, key] of Object.entries(FIELD_FLAGS)) {
    const value = textFlag(invocation, flag)
    if (value !== undefined) given[key] = value
  }
  given.owner = numberFlag(invocation, 'owner')
  const json = await invocation.call('sessionEnd', given)
  return { json, text: () => describeEnd(json) }
}
