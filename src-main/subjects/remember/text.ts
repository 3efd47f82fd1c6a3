import { excerpt } from '../../base/text/excerpt'
import { pkCommand } from '../../base/text/shell'
import { count, paragraphs, section } from '../../base/text/words'
import type { RuleBacktest } from './backtest-rule'
import type { KnownRule } from './known-rules'
import type { Remembered } from './remember'

/** How a face asks for what the answer offers. */
export interface Remedies {
  curate: string
  anyway: string
  conflict: string
}

const SHOWN = 5

const named = ({ id, place, text }: KnownRule): string => `${id} (${place}): ${excerpt(text, 300)}`

function firstOf(items: string[], total = items.length): string {
  return total > 0 ? `: ${items.slice(0, SHOWN).join(', ')}${total > SHOWN ? ', …' : '.'}` : '.'
}

function describeBacktest({ commits, firedIn, checks, violations, places }: RuleBacktest): string {
  const share = (hits: string[], tried: number): string =>
    `${hits.length} of the last ${count(tried, 'commit')}${firstOf(hits.map((commit) => commit.slice(0, 7)))}`
  const lines = [
    commits > 0 && `Its triggers would have fired in ${share(firedIn, commits)}`,
    checks && checks.commits > 0 && `Its checks would have fired in ${share(checks.firedIn, checks.commits)}`,
    checks && `${count(violations, 'place breaks', 'places break')} it today${firstOf(places, violations)}`,
  ]
  return lines.filter(Boolean).join('\n')
}

function describeExisting(existing: KnownRule, { sharpen }: Remembered, { curate, anyway }: Remedies): string {
  const { id, standing, rejectedReason } = existing
  if (standing === 'rejected')
    return paragraphs(
      section(`Nothing was written: a person rejected this rule (${rejectedReason ?? 'no reason'}).`, [
        named(existing),
      ]),
      `A person can bring it back with: ${pkCommand('restore', [id])}\nTo write it anyway, ${anyway}.`,
    )
  return paragraphs(
    section('Nothing was written: a rule already says this.', [named(existing)]),
    standing === 'unreviewed' && `It awaits a person: ${pkCommand('accept', [id])}`,
    sharpen
      ? section(`To sharpen its triggers, ${curate}:`, [JSON.stringify(sharpen)])
      : 'If it did not arrive in time, sharpen its triggers: say it again with the paths, code or commands that it concerns.',
    `To write a new rule anyway, ${anyway}.`,
  )
}

export function describeRemembered(answer: Remembered & { dryRun?: boolean }, remedies: Remedies): string {
  const { id, outcome, path, strong, existing, conflicts, similar, backtest, warnings, dryRun } = answer
  if (existing && path === null)
    return paragraphs(describeExisting(existing, answer, remedies), section('Warnings', warnings))
  const standing =
    outcome === 'approved'
      ? `It is in force${strong ? ', as a strong rule' : ''}.`
      : outcome === 'conflict'
        ? 'It is unreviewed until a person decides between the rules, in "pk review".'
        : `It is advised as unreviewed${strong ? ', and refuses nothing,' : ''} until a person runs: ${pkCommand('accept', [id])}`
  const relative = existing ?? similar
  const verdict = relative?.standing === 'rejected' ? ', which a person rejected' : ''
  return paragraphs(
    `${dryRun ? 'Would remember' : 'Remembered'} ${id}. ${standing}`,
    section('It conflicts with:', conflicts.map(named)),
    describeBacktest(backtest),
    relative && section(`It ${existing ? 'repeats' : 'reads like'} this rule${verdict}:`, [named(relative)]),
    similar && !verdict && `When a new rule contradicts an old one, name the old one with ${remedies.conflict}.`,
    section('Warnings', warnings),
  )
}
