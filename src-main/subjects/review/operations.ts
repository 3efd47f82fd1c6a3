import { z } from 'zod'
import { read, write, type WriteOperation } from '../define'
import type { Decided, VerdictInput } from './govern'
import { DECISIONS, type ReviewAction } from './review-action'

const LISTING = { faces: ['cli', 'studio'], needs: 'vault' } as const
const DECIDING = { ...LISTING, peopleOnly: true } as const

const text = z.string()
const shown = z
  .array(z.object({ of: text, revision: text }))
  .optional()
  .describe("A review item's `shown`. The decision is refused if any of it has changed.")
const one = { id: text, reason: text.optional(), shown }
const several = { ...one, more: z.array(text).optional().describe('Further ids, decided in the same change.') }
const two = { ...one, other: text.describe('The note that stays.') }
const force = z.boolean().optional()
const verifiedAt = text.optional()

function verdict<Schema extends z.ZodType<VerdictInput>>(
  name: ReviewAction['action'],
  summary: string,
  input: () => Schema,
): WriteOperation<Schema, Decided> {
  return write({
    ...DECIDING,
    summary,
    input,
    load: async () => (await import('./govern')).deciding(name),
  })
}

export const reviewOperations = {
  review: read({
    ...LISTING,
    summary: 'List what awaits a person: proposed notes and edits, duplicates, promotions and evictions.',
    // It is posted on pull requests.
    secrets: 'always-masked',
    input: () => z.object({ since: text.optional().describe('Only what changed since the branch left this ref.') }),
    load: async () => (await import('./review')).review,
  }),
  decisionBasis: read({
    summary: 'Name the revisions that a decision would rest on now, to be sent with it as `shown`.',
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({ action: z.enum(DECISIONS), id: text, other: text.optional(), force }),
    load: async () => (await import('./shown')).decisionBasis,
  }),
  triggerReach: read({
    summary: "Count the files and places that a note's triggers match today.",
    faces: ['studio'],
    input: () =>
      z.object({
        paths: z.array(text),
        except: z.array(text),
        code: z.array(text.min(1)),
        scope: z.array(text).optional(),
      }),
    load: async () => (await import('./trigger-reach')).triggerReach,
  }),
  approve: write({
    ...DECIDING,
    summary: "Accept a branch's proposed notes and edits.",
    input: () => z.object({ since: text }),
    load: async () => (await import('./govern')).approve,
  }),
  previewGovern: read({
    ...LISTING,
    summary: 'List the duplicates, promotions and evictions that govern would apply.',
    input: () => z.object({}),
    load: async () => (await import('./govern')).previewGovern,
  }),
  govern: write({
    ...DECIDING,
    summary: 'Set duplicates aside, promote what was adopted, and keep each pool at three.',
    input: () => z.object({}),
    load: async () => (await import('./govern')).govern,
  }),
  decide: write({
    ...DECIDING,
    summary: 'Apply a list of decisions as one change, or none of them.',
    input: () =>
      z.object({
        decisions: z.array(z.object({ action: z.enum(DECISIONS), ...one, other: text.optional(), force, verifiedAt })),
        leaveMisfits: z
          .boolean()
          .optional()
          .describe('Leave an edit that no longer fits in review, and apply the rest.'),
      }),
    load: async () => (await import('./govern')).decideMany,
  }),
  accept: verdict('accept', 'Apply a proposed edit, or promote a proposed note.', () =>
    z.object({ ...several, force }),
  ),
  promote: verdict('promote', 'Make a note stable and approved.', () => z.object(one)),
  reject: verdict('reject', 'Reject a note or a proposed edit. Its file is kept.', () => z.object(several)),
  archive: verdict('archive', 'Retire a note without judging it wrong.', () => z.object(several)),
  restore: verdict('restore', 'Put a retired note back where it was.', () => z.object(one)),
  verify: verdict('verify', 'Record that a note still holds for the code.', () => z.object({ ...one, verifiedAt })),
  reword: verdict('reword', "Give an imported note its source's new wording, and keep a person's edits.", () =>
    z.object(one),
  ),
  linkDuplicate: verdict('link-duplicate', 'Set a note aside as a duplicate of another.', () => z.object(two)),
  supersede: verdict('supersede', 'Retire a note in favour of another.', () => z.object(two)),
}
