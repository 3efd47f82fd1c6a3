import { PkError } from '../../../base/errors'
import { oneLine } from '../../../base/text/excerpt'
import type { Invocation, Outcome } from '../command'
import { commands } from '../commands'
import { candidatesAfter, type Candidate } from './candidates'
import { SCRIPTS } from './scripts'

export async function completion(invocation: Invocation): Promise<Outcome> {
  const [shell = '', ...words] = invocation.args
  if (shell === 'words') return complete(invocation, words)
  const script = Object.hasOwn(SCRIPTS, shell) ? SCRIPTS[shell] : undefined
  if (!script) throw new PkError('usage', `The shells are ${Object.keys(SCRIPTS).join(', ')}, not "${shell}".`)
  return { json: { ok: true, script }, text: () => script }
}

/** What the scripts call. The last word is the one being typed. */
async function complete(invocation: Invocation, words: string[]): Promise<Outcome> {
  const current = words.at(-1) ?? ''
  const offered = await candidatesAfter(words.slice(0, -1), current, commands)
  const all = offered === 'ids' ? await noteIds(invocation) : offered
  const candidates = all.filter(({ word }) => word.startsWith(current))
  const text = (): string => candidates.map(({ word, help }) => (help ? `${word}\t${help}` : word)).join('\n')
  return { json: { ok: true, candidates }, text }
}

async function noteIds(invocation: Invocation): Promise<Candidate[]> {
  const { items } = await invocation.call('outline', {})
  // The shell inserts a candidate unquoted, and a hand-written id may hold anything.
  return items
    .filter(({ id }) => /^[\p{L}\p{N}_.-]+$/u.test(id))
    .map(({ id, title }) => ({ word: id, help: oneLine(title) }))
}
