import { PkError } from '../../../base/errors'
import { paragraphs, section } from '../../../base/text/words'
import type { Batch } from '../batch'
import { labelOf, readEntry } from '../entry'
import { describeTask } from '../text'
import type { Ask } from './ask-client'
import { findEntries, idOf, withReplaced } from './find-entries'

export interface Answered {
  /** All for ids of the batch. */
  entries: unknown[]
  /** Why other entries were refused. */
  refusals: string[]
  /** What cut the revision short. The first answer still counts. */
  failure?: PkError
}

export interface Examiner {
  ask: Ask
  /** The warnings that applying these entries would give. */
  tryOut(entries: unknown[]): Promise<string[]>
  onRevise(ids: string[]): void
}

const ONLY_JSON = 'You have no tools, and nobody can answer a question. Reply with the JSON alone.'

/** Asks for a batch's entries, and once more for those that were left out or warned about. Writes nothing. */
export async function answerBatch(batch: Batch, examiner: Examiner): Promise<Answered> {
  const first = await askFor(batch, examiner.ask)
  const warnings = await examiner.tryOut(first.entries)
  const remarksOn = (id: string): string[] =>
    first.entries.some((entry) => idOf(entry) === id)
      ? warnings.filter((warning) => isAbout(warning, id))
      : [`${id}: Your answer had no readable entry for it.`]
  const pending = batch.pending.filter(({ id }) => remarksOn(id).length > 0)
  const ids = pending.map(({ id }) => id)
  if (ids.length === 0) return first

  examiner.onRevise(ids)
  const earlier = first.entries.filter((entry) => ids.some((id) => id === idOf(entry)))
  const request = paragraphs(
    earlier.length > 0 && `You have answered once already:\n${JSON.stringify({ entries: earlier })}`,
    section('Checking that answer against the project found:', ids.flatMap(remarksOn)),
    'Give the whole entry for each id above: revised, or as it was if it is right as it stands.',
  )
  try {
    const second = await askFor({ ...batch, pending }, examiner.ask, request)
    const revised: unknown[] = []
    for (const entry of second.entries) {
      // A malformed revision must not cost an entry that only drew a warning.
      if ((await isWellFormed(entry)) || !earlier.map(idOf).includes(idOf(entry))) revised.push(entry)
    }
    return { entries: withReplaced(first.entries, revised), refusals: first.refusals }
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    return { ...first, failure: error }
  }
}

async function askFor(batch: Batch, ask: Ask, request = ''): Promise<Answered> {
  const found = findEntries(await ask(paragraphs(describeTask(batch), request, ONLY_JSON)))
  const isAsked = (entry: unknown): boolean => batch.pending.some(({ id }) => id === idOf(entry))
  const refusals = found.flatMap((entry, n) =>
    isAsked(entry) ? [] : `${labelOf(entry, n)} is not applied. It has no "id" of its batch.`,
  )
  return { entries: found.filter(isAsked), refusals }
}

/** Advice begins with the id, and a refusal with the entry's label. */
function isAbout(warning: string, id: string): boolean {
  const rest = warning.replace(/^entries\[\d+\] \(/, '')
  return rest.startsWith(id) && /^[ :)]/.test(rest.slice(id.length))
}

function isWellFormed(entry: unknown): Promise<boolean> {
  return readEntry(entry).then(
    () => true,
    () => false,
  )
}
