import { unique } from '../../base/text/order'

const SENTENCES = {
  pinned: 'Pinned',
  project: 'Describes the project',
  'strong-rule': 'A strong rule of the project',
  governs: 'A rule for',
  matched: 'Matches the task',
  'current-task': 'The task in progress',
  questions: 'Open questions',
  recommended: 'The recommended option for',
  rejected: 'A person rejected it for',
  recent: 'A recent session',
  index: 'Listed in the index',
  dropped: 'Dropped',
  delivered: 'Already delivered',
  budget: 'Does not fit the budget',
  'practice-out': 'Its practice is not in the bundle',
  'not-applicable': 'A strong rule for other work',
  'not-recommended': 'Ranks below the recommended option for',
  retired: 'Evicted, duplicated, archived or superseded',
  outdated: 'Its source changed or is gone',
  related: 'Only a weak match',
}

export type ReasonCode = keyof typeof SENTENCES

/** Why a note is in or out. The studio translates the code; `detail` holds ids or what matched. */
export interface Reason {
  code: ReasonCode
  detail?: string
}

export function sentenceOf({ code, detail }: Reason): string {
  return detail ? `${SENTENCES[code]}: ${detail}` : SENTENCES[code]
}

/** From retrieval's `kind:value` reasons, as the words and paths that matched. */
export function reasonOfMatch(reasons: string[]): Reason {
  const valuesOf = (some: string[]): string[] => unique(some.map((reason) => reason.slice(reason.indexOf(':') + 1)))
  const direct = reasons.filter((reason) => !reason.startsWith('governs:'))
  return direct.length > 0
    ? { code: 'matched', detail: valuesOf(direct).join(', ') }
    : { code: 'governs', detail: valuesOf(reasons)[0] }
}
