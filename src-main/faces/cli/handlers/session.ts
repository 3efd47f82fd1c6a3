import { count, paragraphs, section } from '../../../base/text/words'
import { numberFlag, textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { readInputText } from '../input-file'

const DAMAGED = 'Cannot be read, and left as they are'

function whose(invocation: Invocation): { id?: string; owner?: number } {
  return { id: textFlag(invocation, 'id'), owner: numberFlag(invocation, 'owner') }
}

export async function start(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('sessionStart', {
    ...whose(invocation),
    request: textFlag(invocation, 'request'),
    budget: numberFlag(invocation, 'budget'),
  })
  return { json, text: () => json.brief }
}

export async function brief(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('brief', { budget: numberFlag(invocation, 'budget') })
  return { json, text: () => json.brief }
}

export async function note(invocation: Invocation): Promise<Outcome> {
  const words = invocation.args.join(' ')
  const text = words === '-' ? await readInputText(words) : words
  const json = await invocation.call('sessionNote', { ...whose(invocation), text })
  return { json, text: () => `Saved note ${json.noteCount} of ${json.sessionId}` }
}

export async function recover(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('sessionRecover', { id: textFlag(invocation, 'id') })
  const recovered = json.recovered.map(
    ({ id, notes, path }) => `${id}: ${count(notes.length, 'note')}${path ? `, in ${path}` : ''}`,
  )
  const text = (): string =>
    paragraphs(
      section(json.dryRun ? 'Would recover' : 'Recovered', recovered),
      section('No notes to record', json.closed),
      section('Still running; name one with --id to recover it anyway', json.kept),
      section(DAMAGED, json.damaged),
    ) || 'Nothing to recover.'
  return { json, text }
}

export async function list(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('sessionList', { limit: numberFlag(invocation, 'limit') })
  const rows = json.sessions.map(({ id, date, title, state }) =>
    [(date ?? '').padEnd(10), state.padEnd(9), id, title === id ? '' : title].join('  ').trimEnd(),
  )
  const more = json.total - rows.length
  const text = (): string =>
    paragraphs(rows.join('\n') || 'No sessions yet.', more > 0 && `And ${more} more.`, section(DAMAGED, json.damaged))
  return { json, text }
}
