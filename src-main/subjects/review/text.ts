import { oneLine } from '../../base/text/excerpt'
import { pkCommand } from '../../base/text/shell'
import { paragraphs, section } from '../../base/text/words'
import { citationOf } from '../../notes/evidence/evidence'
import { writeFlow } from '../../notes/front-matter/serialize'
import type { Data } from '../../notes/front-matter/tree'
import type { FieldChange } from '../../notes/proposal'
import type { Written } from '../define'
import { TRIGGER_LISTS } from '../rules/triggers'
import type { Effect } from './effects'
import type { Approved, Decided, Governed, GovernPreview } from './govern'
import type { NoteChange } from './note-change'
import type { Review } from './review'
import type { AppliedAction, ReviewAction } from './review-action'
import type { EditOfBatch, ReviewItem } from './review-items'
import { NOT_FOUND } from '../drift/text'

/** How a format shows text that came from a note. */
interface Style {
  text(value: string): string
  code(value: string): string
}

/** A first line, and the details under it. */
type Entry = string[]

const HEADINGS: Record<ReviewItem['kind'], string> = {
  conflict: 'Conflicting rules',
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

function batchLines(style: Style, { id, missing, changes, conflicts }: EditOfBatch): string[] {
  return [
    ...changes.map((change) => fieldLine(style, change)),
    ...(missing ? ['the note is missing or broken.'] : []),
    ...(conflicts.length ? [`the note has since changed in: ${style.text(conflicts.join(', '))}.`] : []),
  ].map((line) => `${style.code(id)}, ${line}`)
}

function ruleLines(style: Style, { strong, triggers, checks }: NonNullable<ReviewItem['rule']>): string[] {
  const lists = TRIGGER_LISTS.filter((kind) => triggers[kind].length > 0).map(
    (kind) => `${kind} ${triggers[kind].map((text) => style.code(text)).join(', ')}`,
  )
  const when = triggers.always ? ['always', ...lists] : lists
  return [
    strong ? 'Once accepted, it is a strong rule.' : '',
    when.length > 0 ? `Triggers: ${when.join('; ')}` : '',
    ...checks.map((check) => `Check: ${style.code(JSON.stringify(check))}`),
  ]
}

function itemEntry(
  style: Style,
  { kind, ids: [id], title, summary, reason, changes = [], edits = [], evidence, rule }: ReviewItem,
): Entry {
  return [
    `${style.text(title)} (${style.code(id)})`,
    kind === 'edit' ? '' : style.text(summary),
    style.text(reason),
    ...(rule ? ruleLines(style, rule) : []),
    ...changes.map((change) => fieldLine(style, change)),
    ...edits.flatMap((edit) => batchLines(style, edit)),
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

function effectLine(style: Style, effect: Effect): string {
  switch (effect.kind) {
    case 'stable':
      return 'Becomes stable.'
    case 'no-longer-stable':
      return 'Is no longer a stable note in use.'
    case 'no-longer-strong':
      return 'Is no longer a strong rule in force.'
    case 'strong':
      return `Becomes a strong rule: ${style.text(effect.text)}`
    case 'reworded':
      return `This strong rule now says: ${style.text(effect.text)}`
    case 'check':
      return `Adds the check ${style.code(JSON.stringify(effect.check))}`
    case 'check-removed':
      return `Drops the check ${style.code(JSON.stringify(effect.check))}`
    default:
      return claimLine(style, effect.kind, effect.by)
  }
}

function claimLine(style: Style, verdict: string, by: string | null): string {
  return `Says that it was ${verdict} by ${by ? style.text(by) : 'a person, whom it does not name'}.`
}

/** What merging would do without any further decision. It comes first, since it matters most. */
function effectGroups({ branch }: Review, style: Style): [string, Entry[]][] {
  const under = (...kinds: Effect['kind'][]): Entry[] =>
    [...(branch?.changes ?? []), ...(branch?.passages ?? [])].flatMap(({ id, title, effects }) => {
      const lines = effects.filter(({ kind }) => kinds.includes(kind)).map((effect) => effectLine(style, effect))
      return lines.length ? [[`${style.text(title)} (${style.code(id)})`, ...lines]] : []
    })
  const accepted = (branch?.accepted_edits ?? []).map(({ id, target, by }) => [
    `An edit of ${style.code(target)} (${style.code(id)})`,
    claimLine(style, 'accepted', by),
  ])
  const groups: [string, Entry[]][] = [
    ['Put in force', under('stable', 'strong', 'reworded', 'check')],
    ['Taken out of force', under('no-longer-stable', 'no-longer-strong', 'check-removed')],
    ['Claims to confirm', [...under('approved', 'reviewed', 'verified'), ...accepted]],
  ]
  return groups.filter(([, entries]) => entries.length > 0)
}

function groupsOf(review: Review, style: Style, entryOf: (item: ReviewItem) => Entry): [string, Entry[]][] {
  const { items, branch } = review
  const proposed = new Set(items.filter(({ kind }) => kind === 'note').map(({ path }) => path))
  const changes = (branch?.changes ?? []).filter(({ change, path }) => change !== 'added' || !proposed.has(path))
  const groups = [...Map.groupBy(items, ({ kind }) => kind)].map(([kind, own]): [string, Entry[]] => [
    HEADINGS[kind],
    own.map(entryOf),
  ])
  if (changes.length) groups.push(['Changed on this branch', changes.map((change) => changeEntry(style, change))])
  return [...effectGroups(review, style), ...groups]
}

function commandFor({ action, id, other, reason, force }: ReviewAction): string {
  const flags = [...(reason ? ['--reason', reason] : []), ...(force ? ['--force'] : [])]
  return pkCommand(action, other === undefined ? [id] : [id, other], flags)
}

/** "Nothing awaits review" would talk the reader out of reading what the branch puts in force. */
function closingLine(review: Review): string | false {
  return review.items.length === 0 && effectGroups(review, PLAIN).length === 0 && NOTHING
}

export function reviewText(review: Review): string {
  const groups = groupsOf(review, PLAIN, (item) => [
    ...itemEntry(PLAIN, item),
    ...(item.drifted?.some(({ state }) => state === 'moved')
      ? ['pk drift --fix']
      : item.actions.slice(0, item.kind === 'conflict' ? undefined : 1).map(commandFor)),
  ])
  const indented = (entry: Entry): string[] => entry.map((line, n) => (n ? `  ${line}` : line))
  return paragraphs(
    ...groups.map(([heading, entries]) => section(heading, entries.flatMap(indented))),
    closingLine(review),
  )
}

export function reviewMarkdown(review: Review): string {
  const groups = groupsOf(review, MARKDOWN, (item) => itemEntry(MARKDOWN, item))
  const bullets = (entry: Entry): string[] => entry.map((line, n) => `${n ? '  ' : ''}- ${line}`)
  return paragraphs(
    review.branch ? `## Knowledge changes since ${MARKDOWN.code(review.branch.since)}` : '## Knowledge to review',
    ...groups.flatMap(([heading, entries]) => [`### ${heading}`, entries.flatMap(bullets).join('\n')]),
    closingLine(review),
  )
}

function actionLine({
  type,
  node_id,
  from,
  to,
  reason,
  proposal_id,
  node_ids,
  duplicate_of,
  superseded_by,
  options,
  superseded,
}: AppliedAction): string {
  const other = duplicate_of ?? superseded_by
  const notes = node_ids?.join(', ') ?? node_id
  const subject =
    proposal_id && proposal_id !== notes
      ? `${proposal_id} for ${notes}`
      : other
        ? `${node_id}, keeping ${other}`
        : node_id
  const more = [options && ` with ${options.join(', ')}`, superseded && `, superseding ${superseded.join(', ')}`]
  return `${type} ${subject}${more.join('')} (${reason})${from === to ? '' : ` → ${to}`}`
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

export function describeVerdict({ actions, change }: Decided & Written, id: string): string {
  const left = actions.flatMap((action) => action.left ?? []).map((edit) => `${edit.id}: ${edit.reason}`)
  return paragraphs(
    change
      ? actions.map(actionLine).join('\n')
      : actions.length > 1
        ? 'These need no change.'
        : `${id} needs no change.`,
    section('Left in review', left),
    section(
      'Check that these still fit',
      actions.flatMap(({ kept = [] }) => kept),
    ),
  )
}

export function describeVerified({ action }: { action: AppliedAction }): string {
  return paragraphs(actionLine(action), section(NOT_FOUND, action.not_found ?? []))
}
