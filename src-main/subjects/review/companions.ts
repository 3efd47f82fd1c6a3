import { typedFields } from '../../notes/front-matter/typed'
import type { Note } from '../../notes/note'
import { candidateIds, isRetired, practicesOf } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { ReviewBatch } from './review-batch'

/** The `archive_reason` by which an option is known to have left with its practice, and to return with it. */
export const retiredWith = (practice: Note): string => `retired-with:${practice.id}`

/** A note as earlier decisions left it. */
type Present = (note: Note) => Note

function optionsOf(vault: Vault, practice: Note, present: Present): Note[] {
  if (practice.type !== 'practice') return []
  return candidateIds(vault, practice)
    .flatMap((id) => vault.node(id) ?? [])
    .filter(({ type }) => type === 'option')
    .map(present)
}

/** The unreviewed options that share a practice's verdict. One that another practice still offers is left out. */
export function optionsDecidedWith(vault: Vault, practice: Note, present: Present = (note) => note): Note[] {
  const isShared = (option: Note): boolean =>
    practicesOf(vault, option).some((other) => other.id !== practice.id && !isRetired(present(other)))
  return optionsOf(vault, practice, present).filter(
    (option) =>
      option.maturity === 'incubating' && option.review_status === 'pending' && !isRetired(option) && !isShared(option),
  )
}

/** An option that has a decision of its own in the batch follows that one. */
export function pendingOptions(batch: ReviewBatch, practice: Note): Note[] {
  const { vault } = batch.authoring.project
  return optionsDecidedWith(vault, practice, ({ id }) => batch.node(id)).filter(({ id }) => !batch.named.has(id))
}

export function optionsRetiredWith(batch: ReviewBatch, practice: Note): Note[] {
  return optionsOf(batch.authoring.project.vault, practice, ({ id }) => batch.node(id)).filter(
    ({ id, status, path }) =>
      !batch.named.has(id) &&
      status === 'archived' &&
      typedFields(batch.authoring.draft.read(path) ?? '').archive_reason === retiredWith(practice),
  )
}
