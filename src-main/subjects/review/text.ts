import { oneLine } from '../../base/text/excerpt'
import { paragraphs, section } from '../../base/text/words'
import { citationOf } from '../../notes/evidence/evidence'
import { writeFlow } from '../../notes/front-matter/serialize'
import type { Data } from '../../notes/front-matter/tree'
import type { FieldChange } from '../../notes/proposal'
import type { Written } from '../define'
import type { Approved, Governed, GovernPreview } from './govern'
import type { NoteChange } from './note-change'
import type { Review } from './review'
import type { AppliedAction, ReviewAction } from './review-action'
import type { ReviewItem } from './review-items'
import { NOT_FOUND } from '../drift/text'

/** How a format shows text that came from a note. */
interface Style {
  text(value: string): string
  code(value: string): string
}

/** A first line, and the details under it. */
type Entry = string[]

const HEADINGS: Record<ReviewItem['kind'], string> = {
  edit: 'Proposed edits',
  note: 'Proposed notes',
  drift: 'Cited code changed',
  source: 'Source changed',
  duplicate: 'Possible duplicates',
  promotion: 'Ready to promote',
  eviction: 'Outside the pool',
}
const NOTHING = 'Nothing awaits review.'

const PLAIN: Style = { text: oneLine, code: oneLine }
const MARKDOWN: Style = {
  // No escape stops a forge from linking a mention, an issue or an address, but a code span does.
  text: (value) =>
    oneLine(value)
      .split(' ')
      .map((word) =>
        /@|#\d|:\/\/|www\./i.test(word)
          ? codeSpan(word)
          : word.replace(/[\\`*_[\]<>&|~$#!]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&'),
      )
      .join(' '),
  code: (value) => codeSpan(oneLine(value)),
}

function codeSpan(value: string): string {
  const longest = (value.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  const fence = '`'.repeat(longest + 1)
  return longest || !value ? `${fence} ${value} ${fence}` : fence + value + fence
}

function fieldLine(style: Style, { field, before, after }: FieldChange): string {
  const shown = (value: Data): string =>
    value === null ? 'nothing' : style.code(typeof value === 'string' ? value : writeFlow(value))
  return `${style.text(field)}: ${shown(before)} → ${shown(after)}`
}

function itemEntry(
  style: Style,
  { kind, ids: [id], title, summary, reason, changes = [], evidence }: ReviewItem,
): Entry {
  return [
    `${style.text(title)} (${style.code(id)})`,
    kind === 'edit' ? '' : style.text(summary),
    style.text(reason),
    ...changes.map((change) => fieldLine(style, change)),
    evidence.length ? `Evidence: ${evidence.map((entry) => style.code(citationOf(entry))).join(', ')}` : '',
  ].filter(Boolean)
}

function changeEntry(style: Style, { id, type, title, summary, change, fields, body_changed }: NoteChange): Entry {
  return [
    `${style.text(title)} (${style.code(id)}): ${type.replace('_', ' ')} ${change}`,
    change === 'added' ? style.text(summary) : '',
    ...fields.map((field) => fieldLine(style, field)),
    body_changed ? 'Its text changed.' : '',
  ].filter(Boolean)
}

function groupsOf({ items, branch }: Review, style: Style, entryOf: (item: ReviewItem) => Entry): [string, Entry[]][] {
  const proposed = new Set(items.filter(({ kind }) => kind === 'note').map(({ path }) => path))
  const changes = (branch?.changes ?? []).filter(({ change, path }) => change !== 'added' || !proposed.has(path))
  const groups = [...Map.groupBy(items, ({ kind }) => kind)].map(([kind, own]): [string, Entry[]] => [
    HEADINGS[kind],
    own.map(entryOf),
  ])
  return changes.length
    ? [...groups, ['Changed on this branch', changes.map((change) => changeEntry(style, change))]]
    : groups
}

function commandFor({ action, id, other, reason, force }: ReviewAction): string {
  return ['pk', action, id, other, reason && `--reason ${reason}`, force && '--force'].filter(Boolean).join(' ')
}

export function reviewText(review: Review): string {
  const groups = groupsOf(review, PLAIN, (item) => [
    ...itemEntry(PLAIN, item),
    ...(item.drifted?.some(({ state }) => state === 'moved')
      ? ['pk drift --fix']
      : item.actions.slice(0, 1).map(commandFor)),
  ])
  const indented = (entry: Entry): string[] => entry.map((line, n) => (n ? `  ${line}` : line))
  return paragraphs(
    ...groups.map(([heading, entries]) => section(heading, entries.flatMap(indented))),
    !review.items.length && NOTHING,
  )
}

export function reviewMarkdown(review: Review): string {
  const groups = groupsOf(review, MARKDOWN, (item) => itemEntry(MARKDOWN, item))
  const bullets = (entry: Entry): string[] => entry.map((line, n) => `${n ? '  ' : ''}- ${line}`)
  return paragraphs(
    review.branch ? `## Knowledge changes since ${MARKDOWN.code(review.branch.since)}` : '## Knowledge to review',
    ...groups.flatMap(([heading, entries]) => [`### ${heading}`, entries.flatMap(bullets).join('\n')]),
    !review.items.length && NOTHING,
  )
}

function actionLine({
  type,
  node_id,
  from,
  to,
  reason,
  proposal_id,
  duplicate_of,
  superseded_by,
}: AppliedAction): string {
  const other = duplicate_of ?? superseded_by
  const subject = proposal_id ? `${proposal_id} for ${node_id}` : other ? `${node_id}, keeping ${other}` : node_id
  return `${type} ${subject} (${reason})${from === to ? '' : ` → ${to}`}`
}

const NOTHING_TO_GOVERN = 'Nothing to promote, evict or set aside.'

export function describeApproval(approved: Approved & Written): string {
  const skipped = approved.skipped.map(({ id, reason }) => `${id}: ${reason}`)
  const done = section(approved.dryRun ? 'Would approve' : 'Approved', approved.actions.map(actionLine))
  return paragraphs(done || 'Nothing to approve.', section('Left in review', skipped))
}

export function describeGoverned({ actions }: Governed): string {
  return section('Done', actions.map(actionLine)) || NOTHING_TO_GOVERN
}

export function describeGovernPreview(preview: GovernPreview): string {
  const planned = section('Planned', preview.planned_actions.map(actionLine))
  return planned ? paragraphs(planned, 'Run "pk govern --apply" to do it.') : NOTHING_TO_GOVERN
}

export function describeVerdict({ action, change }: { action: AppliedAction } & Written, id: string): string {
  return change ? actionLine(action) : `${id} needs no change.`
}

export function describeVerified({ action }: { action: AppliedAction }): string {
  return paragraphs(actionLine(action), section(NOT_FOUND, action.not_found ?? []))
}
