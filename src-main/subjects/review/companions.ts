import { typedFields } from '../../notes/front-matter/typed'
import type { Note } from '../../notes/note'
import { candidateIds, isRetired, practicesOf } from '../../notes/vault/ranking'
import type { ReviewBatch } from './review-batch'

/** The `archive_reason` by which an option is known to have left with its practice, and to return with it. */
export const retiredWith = (practice: Note): string => `retired-with:${practice.id}`

/** An option that has a decision of its own in the batch follows that one. */
function optionsOf(batch: ReviewBatch, practice: Note): Note[] {
  if (practice.type !== 'practice') return []
  const { vault } = batch.authoring.project
  return candidateIds(vault, practice)
    .filter((id) => vault.node(id)?.type === 'option' && !batch.named.has(id))
    .map((id) => batch.node(id))
}

/** The unreviewed options that share a practice's verdict. One that another practice still offers is left out. */
export function pendingOptions(batch: ReviewBatch, practice: Note): Note[] {
  const { vault } = batch.authoring.project
  const isShared = (option: Note): boolean =>
    practicesOf(vault, option).some(({ id }) => id !== practice.id && !isRetired(batch.node(id)))
  return optionsOf(batch, practice).filter(
    (option) =>
      option.maturity === 'incubating' && option.review_status === 'pending' && !isRetired(option) && !isShared(option),
  )
}

export function optionsRetiredWith(batch: ReviewBatch, practice: Note): Note[] {
  return optionsOf(batch, practice).filter(
    ({ status, path }) =>
      status === 'archived' &&
      typedFields(batch.authoring.draft.read(path) ?? '').archive_reason === retiredWith(practice),
  )
}
