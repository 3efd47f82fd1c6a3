import type { Note } from '../note'

const EVICTED = 'evicted-from-'
const DUPLICATE = 'duplicate-of-'

export function evictionReason(practiceId: string, view: string): string {
  return `${EVICTED}${practiceId}-${view}`
}

export function duplicateReason(keeperId: string): string {
  return DUPLICATE + keeperId
}

/** Governance marks evictions and duplicates as rejected too, but nobody judged those options wrong. */
export function isRejectedByPerson({ review_status, duplicate_of, rejected_reason }: Note): boolean {
  const isHousekeeping = !!duplicate_of || [EVICTED, DUPLICATE].some((start) => rejected_reason?.startsWith(start))
  return review_status === 'rejected' && !isHousekeeping
}
