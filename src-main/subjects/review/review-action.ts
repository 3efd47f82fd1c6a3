/** What a person can decide about one note or proposed edit. */
export const VERDICTS = [
  'accept',
  'promote',
  'reject',
  'archive',
  'restore',
  'verify',
  'link-duplicate',
  'supersede',
] as const

export type Verdict = (typeof VERDICTS)[number]

/** `reword` takes the new wording of an imported note's source, so only review offers it. */
export const DECISIONS = [...VERDICTS, 'reword'] as const

/** One version of a note's file, of a proposal, of a source, or of the code that a note cites. */
export interface Revision {
  of: string
  revision: string
}

/** Names what is among `now` and was not shown as it is. */
export function changedSinceShown(shown: Revision[], now: Revision[]): string[] {
  const seen = new Map(shown.map(({ of, revision }) => [of, revision]))
  return now.filter(({ of, revision }) => seen.get(of) !== revision).map(({ of }) => of)
}

export interface ReviewAction {
  action: (typeof DECISIONS)[number]
  id: string
  /** The note that stays: the original of a duplicate, or the successor. */
  other?: string
  reason?: string
  /** Accept an edit although its fields changed since it was proposed. */
  force?: boolean
  verifiedAt?: string
  /** What the person had before them. The decision is refused if it would rest on anything else. */
  shown?: Revision[]
}

/** What a review action did. Paths are relative to the vault. */
export interface AppliedAction {
  /** `demote` is the rejection of a stable note. */
  type: ReviewAction['action'] | 'demote' | 'reject-duplicate' | 'reject-proposal'
  node_id: string
  from: string
  to: string
  reason: string
  duplicate_of?: string
  superseded_by?: string
  proposal_id?: string
  /** Of a batch proposal: the notes that were edited, and the edits that stay in review. */
  node_ids?: string[]
  left?: { id: string; reason: string }[]
  /** Of a practice: the options that shared its verdict. */
  options?: string[]
  /** Of an imported decision record: the notes that it replaced. */
  superseded?: string[]
  /** Of a rewording: what a person should look at, since it may not fit the new words. */
  kept?: string[]
  path?: string
  last_verified_at?: string
  /** Cited symbols that their files do not have, which stay unverified. */
  not_found?: string[]
}
