import { count, paragraphs, section } from '../../base/text/words'
import type { Curated } from './apply'
import type { Batch, Pending } from './batch'
import type { Layout } from './layout'

const BUSIEST_SHOWN = 5

const percent = (share: number): string => `${Math.round(100 * share)}%`

/** All that a model needs to write the entries, without how to send them. */
export function describeTask({ instructions, layout, pending }: Batch): string {
  return paragraphs(instructions, describeLayout(layout), describePending(pending))
}

/** `howToAnswer` and `howToPageOn` are the face's own. */
export function describeBatch(batch: Batch, howToAnswer: string, howToPageOn: (after: string) => string): string {
  const { pending, remaining, next, warnings } = batch
  const problems = section('Problems', warnings)
  if (pending.length === 0) return paragraphs(`Nothing${problems && ' else'} is left to curate.`, problems)
  const more = next
    ? `Then ask again, for the ${remaining} that remain. To see them without answering: ${howToPageOn(next)}`
    : 'This is the last batch.'
  return paragraphs(describeTask(batch), `That is ${count(pending.length, 'id')}. ${howToAnswer}\n${more}`, problems)
}

function describeLayout({ commits, folders, files }: Layout): string {
  const share = (changes: number): string =>
    changes * 50 >= commits && changes ? ` ${percent(changes / commits)}` : ''
  const shares = commits > 0 ? `, and the share of the last ${count(commits, 'commit')} that changed them` : ''
  return paragraphs(
    section(
      `Main folders, with their kinds of file${shares}:`,
      folders.map(({ path, kinds, changes }) => `${[`${path}/`, ...kinds].join(' ')}${share(changes)}`),
    ),
    files.length > 0 && `Some files: ${files.map(({ path, changes }) => path + share(changes)).join(', ')}`,
  )
}

/** A source, a heading and a lead-in are each given once, where they begin. */
function describePending(pending: Pending[]): string {
  const contextOf = ({ kind, source, scope, headings, leadIn }: Pending): string[] =>
    kind === 'note'
      ? ['\n=== Notes. None can be skipped: where nothing else fits, give "keywords" and "requests".']
      : [
          `\n=== ${source}${scope.length > 0 ? ` (scope: ${scope.join(', ')})` : ''}`,
          headings.length > 0 ? `## ${headings.join(' > ')}` : '',
          leadIn && `Lead-in: ${leadIn}`,
        ]
  let before: string[] = []
  const lines = pending.flatMap((one) => {
    const context = contextOf(one)
    const differing = context.findIndex((line, n) => line !== before[n])
    before = context
    const opening = differing < 0 ? [] : context.slice(differing).filter(Boolean)
    const ending = differing > 0 && opening.length === 0 ? ['(The list ends.)'] : []
    return [...ending, ...opening, `[${one.id}] ${one.text.replace(/\n(?! )/g, '\n  ')}`]
  })
  return lines.join('\n').trimStart()
}

export function describeCurated(curated: Curated & { dryRun?: boolean }): string {
  const { applied, proposed, refused, proposal, warnings, backtest, dryRun } = curated
  const totals = [
    `${dryRun ? 'Would apply' : 'Applied'} ${count(applied, 'entry', 'entries')}.`,
    proposal && `${proposed} for approved notes ${dryRun ? 'would go to' : 'went to'} a person, as ${proposal}.`,
    refused > 0 && `Refused ${refused}.`,
  ]
  const busiest = backtest.filter(({ fired }) => fired > 0).slice(0, BUSIEST_SHOWN)
  return paragraphs(
    totals.filter(Boolean).join(' '),
    section('Warnings. To revise an entry, send it again whole:', warnings),
    section(
      'Fired most often on recent commits:',
      busiest.map(({ id, source, line, rate, commits }) => `${percent(rate)} of ${commits}  ${id} (${source}:${line})`),
    ),
  )
}
