import { unique } from '../../base/text/order'
import { isSameValue } from '../../base/text/same-value'
import { applySplices } from '../../base/text/positions'
import { typedFields } from '../../notes/front-matter/typed'
import type { NoteType } from '../../notes/layout'
import { findSection, findWikiLinks } from '../../notes/markdown'
import type { Note } from '../../notes/note'
import type { FieldChange } from '../../notes/proposal'
import { RELATION_FIELDS } from '../../notes/references'
import { isRetired } from '../../notes/vault/ranking'
import { effectsOf, type Effect } from './effects'

/** A note at one revision, with its text. */
export interface NoteVersion {
  note: Note
  text: string
}

export interface NoteChange {
  id: string
  type: NoteType
  title: string
  summary: string
  path: string
  change: 'added' | 'removed' | 'edited' | 'renamed' | 'promoted' | 'rejected' | 'archived' | 'superseded' | 'restored'
  fields: FieldChange[]
  body_changed: boolean
  effects: Effect[]
}

/** Pairs notes by id, since promotion and rejection move their files. */
export function compareVersions(before: NoteVersion[], after: NoteVersion[]): NoteChange[] {
  const unpaired = new Set(before)
  const byId = Map.groupBy(before, ({ note }) => note.id)
  const present = after.map((version) => {
    const earlier = [version.note.id, ...version.note.former_ids]
      .flatMap((id) => byId.get(id) ?? [])
      .find((candidate) => unpaired.has(candidate))
    if (!earlier) return described(version.note, 'added', effectsOf(undefined, version.note))
    unpaired.delete(earlier)
    const [old, now] = [typedFields(earlier.text), typedFields(version.text)]
    const fields = unique([...Object.keys(now), ...Object.keys(old)])
      .filter((field) => !isSameValue(old[field], now[field]))
      .map((field) => ({ field, before: old[field] ?? null, after: now[field] ?? null }))
    const body_changed = earlier.note.body !== version.note.body
    const effects = effectsOf(earlier.note, version.note)
    return { ...described(version.note, changeBetween(earlier.note, version.note), effects), fields, body_changed }
  })
  return [...present, ...[...unpaired].map(({ note }) => described(note, 'removed', effectsOf(note, undefined)))]
}

/** Whether only links changed, as they do when the note that they lead to is renamed or moved. */
export function isOnlyRelinked({ change, fields }: NoteChange, before: Note, after: Note): boolean {
  const isRelation = ({ field }: FieldChange): boolean => RELATION_FIELDS.some((name) => name === field)
  return change === 'edited' && fields.every(isRelation) && wordsOf(before) === wordsOf(after)
}

/** The body without what relinking rewrites: the Links section, and where each link leads. */
function wordsOf({ body }: Note): string {
  const links = findSection(body, 'Links')
  const text = links ? body.slice(0, links.start) + body.slice(links.end) : body
  const targets = findWikiLinks(text).map(({ targetSpan }) => ({ ...targetSpan, insert: '' }))
  return applySplices(text, targets).replace(/\]\([^[\]()\n]*|^ {0,3}\[[^[\]\n]+\]:.*/gm, '')
}

function described(
  { id, type, title, summary, decision_summary, path }: Note,
  change: NoteChange['change'],
  effects: Effect[],
): NoteChange {
  return {
    id,
    type,
    title,
    summary: decision_summary ?? summary,
    path,
    change,
    fields: [],
    body_changed: false,
    effects,
  }
}

function changeBetween(before: Note, after: Note): NoteChange['change'] {
  if (after.review_status === 'rejected' && before.review_status !== 'rejected') return 'rejected'
  if (after.status === 'archived' && before.status !== 'archived') return 'archived'
  if (after.superseded_by && !before.superseded_by) return 'superseded'
  if (isRetired(before) && !isRetired(after)) return 'restored'
  if (before.maturity === 'incubating' && after.maturity === 'stable') return 'promoted'
  return before.id === after.id ? 'edited' : 'renamed'
}
